// A real X server, and the real game in a window on it.
#pragma once

#include <optional>

#include "engine/core/canvas.hpp"
#include "tests/support/process.hpp"

namespace test {

// Polls `condition` until it holds. Returns false after a timeout that suits a loaded machine.
bool wait_until(const std::function<bool()>& condition);

struct DesktopOptions {
    bool has_window_manager = true;
    Command server_arguments{};
    std::string setup_script{};  // runs before the window manager starts
};

// One 800x600 screen.
class Desktop {
public:
    explicit Desktop(const DesktopOptions& options = {});

    // The command, with the environment that puts it on this desktop.
    Command wrap_command(const Command& command) const;
    std::string run(const Command& command) const;

    const std::string& get_display_name() const { return display_; }
    void kill_server() const { server_.kill(); }

private:
    Process server_;
    std::string display_;
    std::optional<Process> window_manager_;
};

class GameWindow {
public:
    // `environment` holds NAME=value pairs. By default the sound goes to a device that discards it.
    GameWindow(const Desktop& desktop, const TemporaryDirectory& data, const Command& arguments,
               const Command& environment = {"ALSOFT_DRIVERS=null"},
               const Command& size_arguments = {"--scale", "2"},
               const std::string& program = candy_hunt);

    // X's names for keys, with spaces between them.
    void type(std::string_view keys) const;
    void xdotool(const Command& arguments) const;

    std::string get_id() const;
    std::string get_title() const;
    engine::Rect get_bounds() const;  // on the screen, without the frame
    engine::Canvas take_screenshot() const;

    // One pixel for each of the console's, in a window that it fills.
    engine::Canvas read_screen() const;
    bool wait_for_text(std::string_view text) const;

    // With seed 218 the first candy lies straight above the boy, and the second at 27,97.
    bool eat_first_candy(std::string_view expected_text) const;

    // As a player's click on the close button does.
    Outcome close();

    Process process;

private:
    const Desktop& desktop_;
};

}  // namespace test
