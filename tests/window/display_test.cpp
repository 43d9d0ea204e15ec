// Fullscreen, the screen saver and the loss of the display, with the real program.
#include <csignal>
#include <thread>

#include "engine/formats/replay_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/window/desktop.hpp"

using namespace engine;
using test::GameWindow;
using test::wait_until;

namespace {

bool wait_for_bounds(const GameWindow& window, Rect expected) {
    return wait_until([&] { return window.get_bounds() == expected; });
}

}  // namespace

TEST_CASE("Fullscreen works without RANDR - also at the next start") {
    const test::Desktop desktop{
        {.has_window_manager = GENERATE(true, false), .server_arguments = {"-extension", "RANDR"}}};
    const test::TemporaryDirectory data;
    {
        GameWindow window{desktop, data, {"play", "practice"}};
        window.type("F11");
        CHECK(wait_for_bounds(window, {0, 0, 800, 600}));
        CHECK(window.wait_for_text("Score 0"));
        REQUIRE(wait_until([&] { return exists(data / "settings.toml"); }));
    }
    REQUIRE_THAT(test::read_contents(data / "settings.toml"), mentions("fullscreen = true"));
    GameWindow window{desktop, data, {"play", "practice"}, {"ALSOFT_DRIVERS=null"}, {}};
    CHECK(wait_for_bounds(window, {0, 0, 800, 600}));
    CHECK(window.wait_for_text("Score 0"));
    window.type("Left F11");
    CHECK(wait_until([&] { return window.get_bounds().w == 640; }));
    window.process.signal(SIGTERM);
    const test::Outcome outcome = window.process.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
}

TEST_CASE("Fullscreen uses the window's monitor and restores its position") {
    const test::Desktop desktop{{.has_window_manager = GENERATE(true, false),
                                 .setup_script =
                                     "xrandr --setmonitor '*left' 400/100x600/150+0+0 screen\n"
                                     "xrandr --setmonitor right 400/100x500/125+400+0 none"}};
    const test::TemporaryDirectory data;
    const GameWindow window{desktop, data, {"play", "practice"}};
    window.xdotool({"windowmove", window.get_id(), "430", "70"});
    REQUIRE(wait_until([&] { return window.get_bounds().x >= 430; }));
    const Rect windowed_bounds = window.get_bounds();

    window.type("F11");
    CHECK(wait_for_bounds(window, {400, 0, 400, 500}));
    window.type("F11");
    CHECK(wait_for_bounds(window, windowed_bounds));
}

TEST_CASE("A key stays held across a switch to fullscreen") {
    const test::Desktop desktop{{.has_window_manager = GENERATE(true, false)}};
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "practice", "--seed", "218"}};
    window.xdotool({"keydown", "Left"});
    window.type("F11");
    REQUIRE(wait_for_bounds(window, {0, 0, 800, 600}));
    window.type("space Escape");
    REQUIRE(window.wait_for_text("Paused"));
    window.process.signal(SIGTERM);
    window.process.wait();

    const Replay replay = read_replay(data / "last.toml", game::cartridges());
    CHECK(std::ranges::contains(replay.input.segments(), Buttons{Button::left, Button::action},
                                [](const auto& segment) { return segment.held; }));
    for (const auto& segment : replay.input.segments()) {
        CHECK(segment.held.has(Button::left));
    }
}

TEST_CASE("Losing the display or the window saves the run and prints one line") {
    const std::string cause = GENERATE("server", "windowclose", "windowkill");
    CAPTURE(cause);
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "arcade", "--seed", "218"}};
    REQUIRE(window.eat_first_candy("Score 10"));
    if (cause == "server") {
        desktop.kill_server();
    } else {
        window.xdotool({cause, window.get_id()});
    }
    const test::Outcome outcome = window.process.wait();
    CAPTURE(outcome);
    CHECK(test::is_refused(outcome, cause == "server" ? "display was lost" : "the "));
    CHECK(read_replay(data / "last.toml", game::cartridges()).score == 10);
    CHECK(test::list_files(data / "scores").size() == 1);
}

TEST_CASE("The screen saver stays off during play and starts during a pause") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    const GameWindow window{desktop, data, {"play", "practice", "--seed", "218"}};
    REQUIRE(window.eat_first_candy("Score 1"));
    const auto is_saver_active = [&] { return desktop.run({"xssstate", "-s"}) == "on\n"; };

    desktop.run({"xset", "s", "1"});
    std::this_thread::sleep_for(std::chrono::seconds{2});  // longer than the saver's timeout
    CHECK_FALSE(is_saver_active());
    window.type("Escape");
    CHECK(wait_until(is_saver_active));
}
