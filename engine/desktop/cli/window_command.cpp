#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/console_loop.hpp"
#include "engine/desktop/platform.hpp"

namespace engine {

namespace {

// Opens with the first frame, so that invalid arguments open no window.
class WindowDisplay : public Display {
public:
    WindowDisplay(std::optional<int> scale, Canvas icon) : scale_{scale}, icon_{std::move(icon)} {}

    void show(const FrameOutput& output) override {
        if (!window_) {
            window_.emplace(get_window_style(output), scale_, icon_);
        }
        window_->show(output.frame, output.palette, get_window_style(output));
    }

    std::vector<WindowEvent> wait_until(Microseconds deadline) override {
        return window_.value().wait_until(
            std::chrono::steady_clock::time_point{std::chrono::microseconds{deadline}});
    }

    void copy_text(const std::string& text) override { window_.value().copy_text(text); }

private:
    std::optional<int> scale_;
    Canvas icon_;
    std::optional<Window> window_;
};

}  // namespace

void run_window_command(const ConsoleConfig& config, const Arguments& arguments) {
    catch_stop_signals();
    WindowDisplay display{arguments.scale, make_window_icon(config)};
    ConsoleLoop loop{config, arguments, display};
    try {
        loop.run_until_closed();
    } catch (...) {  // a lost display, or an error in a game
        loop.shut_down();
        throw;
    }
    loop.shut_down();
}

}  // namespace engine
