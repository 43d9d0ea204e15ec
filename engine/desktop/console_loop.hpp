// The desktop's main loop.
#pragma once

#include "engine/console/console.hpp"
#include "engine/desktop/cli/arguments.hpp"
#include "engine/desktop/desktop_host.hpp"
#include "engine/desktop/sfml/window.hpp"

namespace engine {

// A window in this process, or under `dev` in another.
class Display {
public:
    virtual ~Display() = default;
    virtual void show(const FrameOutput& output) = 0;
    // `deadline` is on std::chrono::steady_clock. Returns the events since the previous call.
    virtual std::vector<WindowEvent> wait_until(Microseconds deadline) = 0;
    virtual void copy_text(const std::string& text) = 0;
};

inline WindowStyle get_window_style(const FrameOutput& output) {
    return {output.title, output.fullscreen, output.scaling, output.is_playing};
}

// The console, its host, and their display.
class ConsoleLoop {
public:
    // Shows the first frame. `config` and `display` must outlive the loop.
    ConsoleLoop(const ConsoleConfig& config, const Arguments& arguments, Display& display);

    void run_until_closed();

    // Saves the run in progress, and waits for every write.
    void shut_down();

private:
    void forward_host_events();

    Display& display_;
    std::optional<SkinLoader> skin_loader_;
    DesktopHost host_;
    Console console_;
};

}  // namespace engine
