#pragma once

#include "engine/console/config.hpp"
#include "engine/console/pacer.hpp"
#include "engine/console/services.hpp"

namespace engine {

// Volumes are 0 to 1. Notes are in the synthesizer's format, and have static lifetime.
struct Audio {
    std::vector<Sound> effects;  // started since the previous output
    float effects_volume;
    std::string_view tune;
    float tune_volume;  // 0 pauses the tune
};

// The references are valid until the next call to the console.
struct FrameOutput {
    const Canvas& frame;
    const Palette& palette;
    Audio audio;
    std::string title;   // "Candy Hunt - Menu"
    std::string status;  // the screen's content as plain text, for screen readers
    bool fullscreen;
    Scaling scaling;
    bool is_playing;  // a run or a replay is advancing
    Microseconds next_deadline;
    // With `fullscreen`, what a LaunchOptions needs to return to this state.
    ShownRun shown_run;
    bool shows_boxes;
    bool is_muted;
};

// The whole program except its host: events and the time go in, frames and audio come out.
class Console {
public:
    // `host` must outlive the console.
    Console(ConsoleConfig config, Host& host, const LaunchOptions& launch = {});

    // Returns to the menu and opens the target of `launch`. Ignores its overrides.
    void open(const LaunchOptions& launch);

    // WindowEvent::Kind::focus_lost pauses and saves the run.
    void handle_event(const HostEvent& event);

    // Runs the ticks that are due at `now`, which is monotonic and has any origin. The first call
    // starts the clock and returns the first frame.
    FrameOutput advance_to(Microseconds now);

    // What the screenshot key does.
    void export_screenshot();

    // Saves the run in progress, and closes every screen.
    void close();

    // Closes, retries failed writes, and logs any score that remains unsaved. `flush` must wait for
    // the host's pending requests, and pass their results to handle_event.
    void shut_down(const std::function<void()>& flush);
    bool is_open() const { return !screens_.empty(); }

private:
    void handle_window_event(const WindowEvent& event);
    void run_tick();
    void apply_shortcuts(const Controls& controls);
    void apply_transition(const ScreenTransition& transition);
    void update_properties();
    void report_ignored_skin();
    void draw_screens(Canvas& canvas);
    void draw_frame(double seconds);
    Audio take_audio();

    Services services_;
    std::vector<std::unique_ptr<Screen>> screens_;  // a stack, with the menu at index 0
    ScreenProperties properties_;
    std::optional<Pacer> pacer_;
    Canvas frame_;
    const Cartridge* skin_checked_for_ = nullptr;
    bool has_focus_ = true;  // a window that starts unfocused still animates its menu
};

}  // namespace engine
