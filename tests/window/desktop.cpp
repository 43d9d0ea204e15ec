#include "tests/window/desktop.hpp"

#include <thread>

#include "engine/core/text.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"

namespace test {

using namespace std::chrono_literals;

namespace {

Command join_commands(Command first, const Command& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string get_first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

void require_ready(bool condition, const std::string& what) {
    if (!condition) {
        throw std::runtime_error{"timed out waiting for " + what};
    }
}

std::string read_display_name(const Process& server) {
    require_ready(wait_until([&] { return server.read_output().ends_with('\n'); }), "Xvfb");
    return engine::concat(':', get_first_line(server.read_output()));
}

}  // namespace

bool wait_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 40s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

Desktop::Desktop(const DesktopOptions& options)
    : server_{join_commands(
          {"Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"},
          options.server_arguments)},
      display_{read_display_name(server_)} {
    const Outcome setup = test::run(wrap_command({"sh", "-ec", options.setup_script}));
    if (setup.status != 0) {
        throw std::runtime_error{"setup_script failed: " + setup.err};
    }
    if (options.has_window_manager) {
        window_manager_.emplace(wrap_command({"openbox", "--startup", "echo ready"}));
        require_ready(wait_until([&] { return !window_manager_->read_output().empty(); }),
                      "openbox");
    }
}

// OpenGL's and ALSA's libraries keep memory until the end, which LeakSanitizer would report.
Command Desktop::wrap_command(const Command& command) const {
    return join_commands({"env", "DISPLAY=" + display_, "ASAN_OPTIONS=detect_leaks=0"}, command);
}

std::string Desktop::run(const Command& command) const {
    return test::run(wrap_command(command)).out;
}

GameWindow::GameWindow(const Desktop& desktop, const TemporaryDirectory& data,
                       const Command& arguments, const Command& environment,
                       const Command& size_arguments, const std::string& program)
    : process{
          desktop.wrap_command(join_commands(join_commands(environment, {program}),
                                             join_commands(join_commands(arguments, size_arguments),
                                                           {"--data-dir", data.get_path()})))},
      desktop_{desktop} {
    require_ready(wait_until([&] { return get_title().starts_with("Candy Hunt"); }), "the window");
}

void GameWindow::type(std::string_view keys) const {
    const std::vector<std::string_view> names = engine::split_words(keys);
    xdotool(join_commands({"key", "--delay", "150"}, Command(names.begin(), names.end())));
}

void GameWindow::xdotool(const Command& arguments) const {
    desktop_.run(join_commands({"xdotool"}, arguments));
}

std::string GameWindow::get_id() const {
    return get_first_line(desktop_.run({"xdotool", "getwindowfocus"}));
}

std::string GameWindow::get_title() const {
    return get_first_line(desktop_.run({"xdotool", "getwindowfocus", "getwindowname"}));
}

engine::Rect GameWindow::get_bounds() const {
    const std::string text = desktop_.run({"xwininfo", "-id", get_id()});
    const auto read_field = [&](const std::string& name) {
        const std::size_t index = text.find(name);
        return index == std::string::npos ? -1 : std::stoi(text.substr(index + name.size()));
    };
    return {read_field("Absolute upper-left X:"), read_field("Absolute upper-left Y:"),
            read_field("Width:"), read_field("Height:")};
}

// An XWD file is big-endian words of header, then the rows, here as blue, green, red and a spare.
engine::Canvas GameWindow::take_screenshot() const {
    const std::string window = get_first_line(
        desktop_.run({"xdotool", "search", "--onlyvisible", "--name", "^Candy Hunt"}));
    const std::string dump = desktop_.run({"xwd", "-silent", "-nobdrs", "-id", window});
    if (dump.empty()) {
        return {};
    }
    const auto byte = [&](std::size_t at) {
        return engine::Rgb{static_cast<std::uint8_t>(dump.at(at))};
    };
    const auto word = [&](std::size_t index) {
        return static_cast<int>(byte(4 * index + 1) << 16 | byte(4 * index + 2) << 8 |
                                byte(4 * index + 3));
    };
    const int height = word(5);
    const int pixel_bytes = word(11) / 8;
    const int row_bytes = word(12);
    return make_canvas(word(4), height, [&](int x, int y) {
        const std::size_t at = dump.size() - (height - y) * row_bytes + x * pixel_bytes;
        return byte(at + 2) << 16 | byte(at + 1) << 8 | byte(at);
    });
}

engine::Canvas GameWindow::read_screen() const {
    const engine::Canvas large = take_screenshot();
    const int scale = large.width() / engine::screen_width;
    engine::Canvas small;
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            small.pixel(x, y, large.at(x * scale, y * scale));
        }
    }
    return small;
}

bool GameWindow::wait_for_text(std::string_view text) const {
    return wait_until([&] { return shows(read_screen(), text); });
}

bool GameWindow::eat_first_candy(std::string_view expected_text) const {
    xdotool({"keydown", "Up"});
    const bool is_shown = wait_for_text(expected_text);
    xdotool({"keyup", "Up"});
    return is_shown;
}

Outcome GameWindow::close() {
    desktop_.run({"wmctrl", "-c", "Candy Hunt"});
    return process.wait();
}

}  // namespace test
