#include "engine/formats/replay_file.hpp"
#include "engine/core/text.hpp"
#include "engine/replay/recorder.hpp"
#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game;

namespace {

const std::string header = "game = \"practice\"\nseed = 7\n";

Replay parse(const std::string& text) {
    return parse_replay(text, "script.toml", game::cartridges());
}

}  // namespace

TEST_CASE("A script may leave out its format and hitbox and input") {
    const Replay replay = parse(header);
    CHECK(replay.setup.hitbox == Hitbox::shrunken);
    CHECK(test::make_trace(replay) ==
          "tick,score,lives,hitbox,body,x,y,w,h\n"
          "0,0,1,shrunken,boy,76,56,8,8\n"
          "0,0,1,shrunken,candy,82,19,8,8\n");
}

TEST_CASE("A script as people really save it reads like a clean one") {
    const Replay clean = parse(header + "hitbox = \"full\"\ninput = [[10, \"left\", \"up\"], [5]]");
    const Replay typed = parse(
        "\xef\xbb\xbf# Caf\xc3\xa9. 1.5 s\r\n\r\nGAME = 'Practice'\r\n\tSeed=7  # lucky\r\n"
        "HitBox = \"FULL\"\r\nInput = [\r\n\r\n [4,\"UP\",\"Left\"], [6, 'left', 'up', 'up'],\r\n"
        " [5],\r\n]\r\n\r\n");
    CHECK(format_replay(typed) == format_replay(clean));
}

TEST_CASE("A broken script is refused with its file and line and cause") {
    const auto [text, line, cause] = GENERATE(table<std::string, int, std::string>({
        {"", 1, "game is missing"},
        {"game = \"practice\"", 1, "seed is missing"},
        {"seed = 1\ngame = \"pong\"", 2, "unknown game \"pong\"; use midnight, classic, arcade"},
        {"game = \"flap\"\nseed = -1", 2, "from 0 to 4294967295"},
        {"game = \"flap\"\nseed = 4294967296", 2, "from 0 to 4294967295"},
        {header + "Seed = 8", 2, "given twice"},
        {header + "speed = 2", 3, "unknown key \"speed\"; use format, game, seed"},
        {header + "format = 2\nnovelty = 1", 3, "format 2 is newer"},
        {header + "format = 0", 3, "format must be 1"},
        {header + "format = \"1\"", 3, "format must be 1, without quotes"},
        {header + "format = 19E90", 3, "format must be 1"},
        {header + "format = 2.0", 3, "format must be 1"},
        {header + "hitbox = \"tiny\"", 3, "shrunken or full"},
        {header + "date = \"today\"", 3, "without quotes"},
        {header + "input = [\n[1],\n[2, \"jump\"]]", 5, "left, right, up, down, action or hitbox"},
        {header + "input = [\n[0]]", 4, "from 1"},
        {header + "input = [\n[1.5]]", 4, "whole number"},
        {header + "input = [\n[\"left\"]]", 4, "whole number"},
        {header + "input = [\n[]]", 4, "such as"},
        {header + "input = [10, \"left\"]", 3, "such as"},
        {header + "input = [\n[1, left]]", 4, "not valid TOML"},
        {header + "input = [[2592000],\n[1]]", 4, "24 hours"},
        {header + "input = [[9223372036854775807]]", 3, "24 hours"},
    }));
    CHECK_THROWS_WITH(parse(text), mentions(concat("script.toml:", line, ": ")) && mentions(cause));
}

TEST_CASE("A key with a great many dots is refused before it can overflow the stack") {
    std::string key;
    for (int i = 0; i < 300'000; ++i) {
        key += "a.";
    }
    CHECK_THROWS_WITH(parse(key + "a = 1"), mentions("dots"));
    CHECK_THROWS_WITH(parse("[" + key + "a]"), mentions("dots"));
    CHECK_THROWS_WITH(parse("x = {y = '''\n# ''', " + key + "a = 1}"), mentions("dots"));
}

TEST_CASE("Dates keep their instant whatever their offset") {
    CHECK(format_iso_date(*parse(header + "date = 2027-03-01T01:30:00.25+02:00").date) ==
          "2027-02-28T23:30:00.250Z");
    CHECK(format_iso_date(*parse(header + "date = 2027-03-01").date) == "2027-03-01T00:00:00.000Z");
}

TEST_CASE("A held hitbox button switches once - before that tick's rules") {
    const Replay replay = parse(header + R"(input = [[1], [2, "hitbox"], [1, "hitbox", "up"]])");
    CHECK_THAT(test::make_trace(replay), mentions("\n1,0,1,shrunken,") &&
                                             mentions("\n2,0,1,full,") &&
                                             mentions("\n4,0,1,full,"));
    CHECK(play_back(replay).has_switched_hitbox());
}

TEST_CASE("Any input gives a recording that plays back the same") {
    for (const Cartridge& cartridge : cartridges()) {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            CAPTURE(cartridge.id, seed);
            const Replay played = test::make_random_replay(cartridge, seed, 1500, true);
            Run run{played.setup};
            Recorder recorder{played.setup};
            played.input.for_each_tick(0, played.input.ticks(), [&](Buttons held) {
                run.step(held);
                recorder.record(run);
                return !run.is_over();
            });
            const Replay read = parse(format_replay(recorder.replay()));
            CHECK(read.score == run.status().score);
            CHECK((test::make_trace(read) == test::make_trace(played)));
        }
    }
}

TEST_CASE("Recording stops at the limits so that the file can always be read") {
    const bool fidgets = GENERATE(false, true);
    const Setup setup = parse(header).setup;
    Run run{setup};
    Recorder recorder{setup};
    while (!recorder.is_full()) {
        const bool odd = fidgets && run.tick() % 2 == 1;
        run.step({odd ? Button::left : Button::right, Button::up, Button::down, Button::action});
        recorder.record(run);
    }
    const std::string text = format_replay(recorder.replay());
    const Replay read = parse(text);
    CHECK(text.size() <= max_replay_bytes);
    CHECK((fidgets ? text.size() > max_replay_bytes * 3 / 4 : read.input.ticks() == 2'592'000));
    CHECK(read.score == play_back(read).status().score);
}
