// The real program in a real window, driven by real key events and checked by screenshot.
#include <csignal>
#include <cstring>

#include "engine/core/magnify.hpp"
#include "game/hunt/art.hpp"

#include "engine/formats/replay_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/window/desktop.hpp"

using namespace engine;
using test::GameWindow;
using test::wait_until;

namespace {

int find_peak_amplitude(const std::filesystem::path& wave_file) {
    constexpr std::size_t header_bytes = 128;
    const std::string bytes = test::read_contents(wave_file);
    int peak = 0;
    for (std::size_t at = header_bytes; at + 1 < bytes.size(); at += 2) {
        std::int16_t sample = 0;
        std::memcpy(&sample, &bytes[at], sizeof sample);
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

}  // namespace

TEST_CASE("In a real window the keys move the boy and switch the hitbox and show the boxes") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "practice", "--seed", "218"}};
    CHECK(window.get_title() == "Candy Hunt - Practice - hits taken: 0");
    REQUIRE(window.wait_for_text("shrunken"));
    CHECK(window.take_screenshot().bounds() == Rect{0, 0, 320, 240});
    CHECK(test::shows(window.read_screen(), *game::hunt::Animation{}.make_boy().picture.sprite,
                      {76, 56}));

    REQUIRE(window.eat_first_candy("Score 1"));
    window.xdotool({"key", "--delay", "10", "Right", "Right", "Right"});
    window.type("h F1");
    CHECK(window.wait_for_text("full"));
    CHECK(wait_until([&] { return window.read_screen().at(27, 97) == colour::yellow; }));

    const test::Outcome outcome = window.close();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    const engine::Run run = play_back(engine::read_replay(data / "last.toml", game::cartridges()));
    CHECK(run.bodies().front().box.x >= 76 + 3 * 2);
    CHECK(run.status().score == 1);
    CHECK(run.hitbox() == Hitbox::full);
}

TEST_CASE("In a real window a score and a rebound key are still there after a restart") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    {
        GameWindow window{desktop, data, {"play", "--seed", "218"}};
        REQUIRE(window.wait_for_text("No score yet"));
        window.type("Down Return");
        REQUIRE(window.eat_first_candy("Score 1"));
        window.type("Escape");
        REQUIRE(window.wait_for_text("Paused"));
        window.type("Down Down Return Up Up Up Return Return");
        REQUIRE(window.wait_for_text("Press a key"));
        window.type("j Escape Escape Escape");
        REQUIRE(window.wait_for_text("retry"));
        CHECK(window.get_title() == "Candy Hunt - Classic - hits taken: 1");
        window.type("Up");
        CHECK(window.wait_for_text("The pixels really touched."));
        CHECK(window.close().status == 0);
    }
    GameWindow window{desktop, data, {"play"}};
    CHECK(window.wait_for_text("Best 1"));
    window.type("Return j Escape");
    REQUIRE(window.wait_for_text("Paused"));
    window.close();
    CHECK(engine::read_replay(data / "last.toml", game::cartridges()).input.segments().at(0).held ==
          Buttons{Button::left});
}

TEST_CASE("A real window scales by whole numbers when resized and in fullscreen") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "practice"}};
    REQUIRE(window.wait_for_text("Score 0"));
    const Canvas screen = window.read_screen();
    const auto wait_for_size = [&](int width, int height, int scale) {
        const Canvas large = magnified(screen, scale);
        Canvas expected{width, height};
        expected.copy(large, large.bounds(),
                      {(width - large.width()) / 2, (height - large.height()) / 2});
        return wait_until([&] { return window.take_screenshot() == expected; });
    };
    window.xdotool(
        {"windowmove", window.get_id(), "0", "0", "windowsize", window.get_id(), "601", "400"});
    CHECK(wait_for_size(601, 400, 3));
    window.type("F11");
    CHECK(wait_for_size(800, 600, 5));
    window.type("alt+Return");
    CHECK(wait_for_size(601, 400, 3));
}

TEST_CASE("A real window pauses when it loses focus and no key sticks") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "practice", "--seed", "218"}};
    const std::string id = window.get_id();
    REQUIRE(window.eat_first_candy("Score 1"));
    window.xdotool({"keydown", "Left"});
    const test::Process other{desktop.wrap_command({"xmessage", "-geometry", "+0+0", "hello"})};
    REQUIRE(window.wait_for_text("Paused"));
    window.xdotool({"keyup", "Left", "windowactivate", "--sync", id});
    window.type("Return z Escape");
    REQUIRE(window.wait_for_text("Paused"));
    window.close();
    const engine::Replay replay = engine::read_replay(data / "last.toml", game::cartridges());
    CHECK_FALSE(replay.input.segments().back().held.has(Button::left));
}

TEST_CASE("A signal saves the run and its score - with no sound device too") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "arcade", "--seed", "218"}, {"ALSOFT_DRIVERS=none"}};
    REQUIRE(window.eat_first_candy("Score 10"));
    window.process.signal(signal);
    const test::Outcome outcome = window.process.wait();
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(engine::read_replay(data / "last.toml", game::cartridges()).score == 10);
    CHECK(test::list_files(data / "scores").size() == 1);
}

TEST_CASE("After a kill the checkpoint of a run ranks once") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    GameWindow window{desktop, data, {"play", "arcade", "--seed", "218"}};
    REQUIRE(window.eat_first_candy("Score 10"));
    REQUIRE(wait_until([&] { return exists(data / "last.toml"); }));
    window.process.kill();
    window.process.wait();
    CHECK_THAT(test::run({test::candy_hunt, "scores", "--data-dir", data.get_path()}).out,
               mentions("  1.      10") && !mentions("  2."));
}

TEST_CASE("A recording of the speaker is silent until a candy is eaten") {
    if (!can_record_sound) {
        std::puts("SKIPPED: this SFML cannot write its sound to a file");
        return;
    }
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    data.write("settings.toml", "music_volume = 0");
    const auto wave = data / "sound.wav";
    const auto config =
        data.write("alsoft.conf",
                   "sample-type = int16\ndither = false\n[wave]\nfile = " + wave.string() + "\n");
    const GameWindow window{desktop,
                            data,
                            {"play", "practice", "--seed", "218"},
                            {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + config.string()}};
    REQUIRE(wait_until([&] { return exists(wave) && file_size(wave) > 50'000; }));
    CHECK(find_peak_amplitude(wave) == 0);
    REQUIRE(window.eat_first_candy("Score 1"));
    CHECK(wait_until([&] { return find_peak_amplitude(wave) > 2000; }));
}

TEST_CASE("OpenAL is configured to let PulseAudio move the sound to headphones") {
    if (!can_record_sound) {
        std::puts("SKIPPED: this SFML does not use OpenAL");
        return;
    }
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    const auto log = data.write("openal.log", "");
    GameWindow window{
        desktop,
        data,
        {"play"},
        {"ALSOFT_DRIVERS=null", "ALSOFT_LOGLEVEL=3", "ALSOFT_LOGFILE=" + log.string()}};
    REQUIRE(window.wait_for_text("No score yet"));
    window.close();  // OpenAL flushes its log at exit
    CHECK_THAT(test::read_contents(log), mentions("pulse/allow-moves"));
}

TEST_CASE("In a real window a click chooses the row that it falls on") {
    const test::Desktop desktop;
    const test::TemporaryDirectory data;
    const GameWindow window{desktop, data, {"play"}};
    const auto click = [&](int x, int y) {
        window.xdotool({"mousemove", "--window", window.get_id(), std::to_string(2 * x),
                        std::to_string(2 * y), "click", "1"});
    };
    REQUIRE(window.wait_for_text("No score yet"));
    click(20, 57);
    REQUIRE(wait_until([&] { return window.get_title() == "Candy Hunt - Hop - hits taken: 0"; }));
    window.type("Escape");
    REQUIRE(window.wait_for_text("Paused"));
    click(80, 49);
    CHECK(window.wait_for_text("Reset everything"));
}
