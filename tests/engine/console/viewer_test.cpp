#include "tests/engine/console/hidden_pixels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using namespace game;
using test::Player;

namespace {

Replay make_idle_replay(std::string_view id, Hitbox hitbox) {
    Replay replay{.setup = {test::get_cartridge(id), 7, hitbox}};
    replay.input.append({}, 5000);
    return replay;
}

}  // namespace

TEST_CASE("The viewer plays and steps and rewinds at every speed") {
    test::MemoryHost host;
    Player player{host, {.watch = test::read_golden_replay("practice")}};
    const auto is_at = [&](int tick) { return player.sees(concat("tick ", tick, " of 900")); };
    player.wait(98);
    player.type("space");
    CHECK(is_at(100));
    player.type("right right left");
    CHECK(is_at(101));

    player.type("up up up up space");
    CHECK(player.sees("8×"));
    CHECK(is_at(117));
    player.type("left space");
    CHECK(is_at(101));

    player.type("down down down down down down space");
    player.wait(6);
    CHECK(player.sees("¼×"));
    CHECK(is_at(103));
    player.type("end");
    CHECK(is_at(900));
}

TEST_CASE("The viewer opens from a game over and from a high score") {
    test::MemoryHost host;
    Player player{host, "classic"};
    player.collect_first_candy();
    REQUIRE(player.wait_for_status("retry"));
    player.type("down");
    CHECK(player.get_title() == "Classic - hits taken: 0 - replay");
    player.type("page_down");
    CHECK(player.get_title() == "Classic - hits taken: 1 - replay");
    player.type("escape escape up up up enter right enter enter");
    CHECK(player.get_title() == "Classic - hits taken: 0 - replay");
}

TEST_CASE("Play from here goes on from that tick as an unranked run") {
    test::MemoryHost host;
    const Replay watched = test::read_golden_replay("arcade");
    Player player{host, {.watch = watched}};
    player.wait(298);
    player.type("h down down down enter");
    player.wait(50);
    CHECK(player.sees("unranked"));
    player.hold("up", 5);
    player.console.close();

    const Replay played = host.runs.at("last");
    CHECK(played.input.ticks() == 305);
    CHECK_FALSE(played.ranked);
    CHECK(Player(host, {.watch = played}).sees("unranked"));
    const std::string trace = test::make_trace(played);
    CHECK(test::make_trace(watched).starts_with(trace.substr(0, trace.find("\n301,"))));
    CHECK(play_back(played).status().score == played.score);
    CHECK(host.list_runs("scores/").empty());
}

TEST_CASE("The review says whether pixels touched and whether the other hitbox would have helped") {
    const auto [id, hitbox, findings] =
        GENERATE(table<std::string, Hitbox, std::vector<std::string>>({
            {"classic",
             Hitbox::shrunken,
             {"The pixels really touched.", "Full would have hit you too."}},
            {"classic", Hitbox::full, {"No pixels touched", "Shrunken would have spared you"}},
            {"meteors", Hitbox::shrunken, {"the meteor", "The pixels really touched."}},
            {"flap", Hitbox::full, {"It was the floor", "would not have helped"}},
        }));
    test::MemoryHost host;
    Player player{host, {.watch = make_idle_replay(id, hitbox)}};
    player.type("page_down h down down enter");
    for (const std::string& finding : findings) {
        CAPTURE(id, finding);
        CHECK(player.sees(finding));
    }
}

TEST_CASE("No viewer bar or start card or notice covers the player or a hazard") {
    const char* const id = GENERATE(+"classic", +"arcade", +"meteors", +"hop", +"flap");
    Replay replay = test::read_demo(id);
    replay.score.reset();
    for (const int tick : {40, 333, 700, 901}) {
        Replay prefix = replay;
        prefix.input.truncate(tick);
        const Run run = play_back(prefix);
        test::MemoryHost host;
        Player player{host, {.watch = prefix}};
        CAPTURE(id, tick);
        player.console.handle_event(HostMessage{std::string(200, 'W')});
        player.type("end");
        CHECK(test::count_hidden_pixels(run, player.get_frame()) == 0);
        player.type("h down down down enter");
        REQUIRE(player.get_output().status.contains("Your turn"));
        CHECK(test::count_hidden_pixels(run, player.get_frame()) == 0);
    }
}
