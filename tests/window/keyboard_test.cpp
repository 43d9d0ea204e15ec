// The events of a Window alone, for real key codes on real keyboard layouts.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ranges>

#include "engine/console/bindings.hpp"
#include "engine/core/text.hpp"
#include "engine/desktop/sfml/window.hpp"
#include "tests/support/catch.hpp"
#include "tests/window/desktop.hpp"

using namespace engine;

namespace {

// X key codes, named after their keys on a US keyboard.
const test::Command wasdhm_codes{"25", "38", "39", "40", "43", "58"};
const std::string w_code = "25";
const std::string digit_1_code = "10";
const std::string caps_lock_code = "66";

constexpr const char* clipboard_text = "candy ♥ code";

// Prints "+key:label " for each press and "-key " for each release.
[[noreturn]] void print_key_events() {
    const WindowStyle style{.title = "Probe"};
    Window window{style, 1, Canvas{16, 16}};
    window.copy_text(clipboard_text);
    KeyLabels labels;
    for (;;) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{20};
        for (const WindowEvent& event : window.wait_until(deadline)) {
            if (event.kind == WindowEvent::Kind::key_label) {
                labels[event.key] = event.label;
            } else if (event.kind == WindowEvent::Kind::key_down) {
                std::printf("+%s:%s ", event.key.c_str(),
                            format_key_label(event.key, labels).c_str());
            } else if (event.kind == WindowEvent::Kind::key_up) {
                std::printf("-%s ", event.key.c_str());
            }
        }
        std::fflush(stdout);
    }
}

class KeyboardProbe {
public:
    explicit KeyboardProbe(const std::string& layout_arguments)
        : desktop{{.has_window_manager = false, .setup_script = "setxkbmap " + layout_arguments}} {
        const test::Command query{"xdotool", "getwindowfocus", "getwindowname"};
        REQUIRE(test::wait_until([&] { return desktop.run(query) == "Probe\n"; }));
    }

    // Returns what was printed since the previous call. F12 marks the end of the input.
    std::string read_events() {
        const std::string marker = "+f12:F12 -f12 ";
        desktop.run({"xdotool", "key", "F12"});
        std::string text;
        CHECK(test::wait_until([&] {
            text = process_.read_output().substr(read_size_);
            return text.ends_with(marker);
        }));
        read_size_ += text.size();
        return text.substr(0, text.rfind(marker));
    }

    std::string type_keys(test::Command keys) {
        keys.insert(keys.begin(), {"xdotool", "key"});
        desktop.run(keys);
        return read_events();
    }

    test::Desktop desktop;

private:
    test::Process process_{[this] {
        std::signal(SIGTERM, SIG_DFL);  // Catch2's handler would report a failure
        setenv("DISPLAY", desktop.get_display_name().c_str(), 1);
        print_key_events();
    }};
    std::size_t read_size_ = 0;
};

}  // namespace

TEST_CASE("WASD keeps its position on every layout and is labelled as the keyboard is") {
    const auto [layout, labels] = GENERATE(table<std::string, std::string>({
        {"us", "W A S D H M"},
        {"fr", "Z Q S D H Comma"},
        {"ru", "W A S D H M"},
        {"gr", "W A S D H M"},
        {"ru,fr", "Z Q S D H Comma"},
        {"us -variant dvorak", "Comma A O E D M"},
        {"fr -variant bepo", "Eacute A U I C Q"},
    }));
    CAPTURE(layout);
    std::string expected;
    for (const auto& [key, label] :
         std::views::zip(split_words("w a s d h m"), split_words(labels))) {
        expected += concat('+', key, ':', label, " -", key, ' ');
    }
    CHECK(KeyboardProbe{layout}.type_keys(wasdhm_codes) == expected);
}

TEST_CASE("Labels follow a change of layout while the window is open") {
    KeyboardProbe probe{"us"};
    CHECK(probe.type_keys({w_code}) == "+w:W -w ");
    probe.desktop.run({"setxkbmap", "fr"});
    CHECK(probe.type_keys({w_code, digit_1_code}) == "+w:Z -w +1:1 -1 ");
    probe.desktop.run({"setxkbmap", "ru"});
    CHECK(probe.type_keys({w_code}) == "+w:W -w ");
}

TEST_CASE("A remapped Caps Lock acts as the key that it is remapped to") {
    const auto [option, expected] = GENERATE(table<std::string, std::string>({
        {"caps:escape", "+escape:Esc -escape "},
        {"ctrl:nocaps", "+left_ctrl:LCtrl -left_ctrl "},
    }));
    CHECK(KeyboardProbe{"us -option " + option}.type_keys({caps_lock_code}) == expected);
}

TEST_CASE("Every keyboard key that can be bound is reported") {
    // Escape to Delete, without the Alt and lock keys, which change the keys after them.
    test::Command codes;
    for (int code = 9; code <= 119; ++code) {
        if (!std::ranges::contains(std::array{64, 66, 77, 78, 96, 108}, code)) {
            codes.push_back(code == 9 ? "Escape" : concat(code));  // xdotool reads "9" as a digit
        }
    }
    codes.emplace_back("alt+Return");
    const std::string events = KeyboardProbe{"us"}.type_keys(codes);
    for (const std::string_view key : get_key_names()) {
        if (!is_pad_key(key) && !key.ends_with("click") && key != "f12") {
            CHECK_THAT(events, mentions(concat('+', key, ':')));
        }
    }
}

TEST_CASE("Key repeat reports no further presses") {
    KeyboardProbe probe{"us"};
    probe.desktop.run({"xset", "r", "rate", "20", "50"});
    probe.desktop.run({"xdotool", "keydown", w_code, "sleep", "0.2", "keyup", w_code});
    probe.desktop.run({"xset", "r", "off"});
    CHECK(probe.read_events() == "+w:W -w ");
}

TEST_CASE("Another program can paste the text that a window copied") {
    const KeyboardProbe probe{"us"};
    CHECK(test::wait_until([&] {
        return probe.desktop.run({"xclip", "-out", "-selection", "clipboard"}) == clipboard_text;
    }));
}
