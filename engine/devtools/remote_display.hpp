// The protocol of `dev`. A worker runs the console's main loop, and each call of its Display
// becomes a message to the parent, which owns the window.
//
//     worker to parent   "show" and a RemoteFrame; "wait" and a deadline; "copy" and text; "quit"
//     parent to worker   "resume", a code and Toggles, once; "events", in reply to "wait"
#pragma once

#include "engine/desktop/console_loop.hpp"
#include "engine/devtools/channel.hpp"

namespace engine {

// A run up to the tick that is on the screen.
struct Recording {
    std::string code;  // a replay code; empty if no run is on the screen
    int tick = 0;

    friend bool operator==(const Recording&, const Recording&) = default;
};

// What the player has switched with a key, which a new worker must keep.
struct Toggles {
    bool fullscreen = false;
    bool shows_boxes = false;
    bool is_muted = false;
};

struct RemoteFrame {
    Canvas canvas;
    Palette palette;
    WindowStyle style;
    Recording recording;
    std::optional<Toggles> toggles;  // set in every frame of a worker
};

RemoteFrame decode_remote_frame(const Message& message);
Message encode_window_events(std::span<const WindowEvent> events);

class RemoteDisplay : public Display {
public:
    explicit RemoteDisplay(const Channel& channel) : channel_{channel} {}

    void show(const FrameOutput& output) override;
    // Reports that the window is closed once the parent has closed the channel.
    std::vector<WindowEvent> wait_until(Microseconds deadline) override;
    void copy_text(const std::string& text) override { channel_.send({"copy", text}); }

private:
    const Channel& channel_;
};

}  // namespace engine
