// No run is lost.
#include "engine/replay/replay_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using test::Player;

TEST_CASE("A score is a replay that plays back to it and shows at the next launch") {
    test::MemoryHost host;
    Player player{host, "classic"};
    player.collect_first_candy();
    REQUIRE(player.wait_for_status("New best!"));
    const std::vector<Replay> scores = host.list_runs("scores/");
    REQUIRE(scores.size() == 1);
    CHECK(scores[0].input == host.runs.at("last").input);
    CHECK(play_back(scores[0]).is_over());
    CHECK(play_back(scores[0]).status().score == 1);

    Player next_launch{host};
    next_launch.select("Classic");
    CHECK(next_launch.sees("Best 1"));
}

TEST_CASE("A finished run with no points is only the last run") {
    test::MemoryHost host;
    Player player{host, "flap"};
    player.type("space");
    REQUIRE(player.wait_for_status("retry"));
    CHECK(host.runs.size() == 1);
    CHECK(host.runs.at("last").score == 0);
}

TEST_CASE("Pausing or losing the focus or closing saves the run and its score") {
    test::MemoryHost host;
    Player player{host, "arcade"};
    player.collect_first_candy();
    REQUIRE(host.runs.empty());
    SECTION("pause") {
        player.type("escape");
    }
    SECTION("focus") {
        player.send(Player::Kind::focus_lost);
    }
    SECTION("close") {
        player.send(Player::Kind::closed);
    }
    CHECK(host.runs.at("last").input.ticks() == 21);
    CHECK(host.list_runs("scores/").at(0).score == 10);
}

TEST_CASE("The stored run is never five seconds behind and checkpoints do not accumulate") {
    test::MemoryHost host;
    Player player{host, "arcade"};
    player.collect_first_candy();
    player.wait(4 * 30);
    for (int tick = 21 + 4 * 30; player.get_title().ends_with(": 0"); ++tick) {
        REQUIRE(tick - host.list_runs("scores/").at(0).input.ticks() < 5 * 30);
        player.wait(1);
    }
    REQUIRE(player.wait_for_status("retry"));
    CHECK(host.runs.size() == 2);
    CHECK(play_back(host.list_runs("scores/").at(0)).is_over());
}

TEST_CASE("A second console leaves a live checkpoint alone and the run ranks once") {
    test::MemoryHost host;
    Player first{host, "arcade"};
    first.collect_first_candy();
    first.type("escape j");
    Player second{host};
    second.select("Arcade");
    CHECK(second.sees("Best 10"));
    second.shut_down();
    first.type("enter");
    REQUIRE(first.wait_for_status("retry"));
    REQUIRE(host.list_runs("scores/").size() == 1);
    CHECK(play_back(host.list_runs("scores/")[0]).is_over());
}

TEST_CASE("A run that becomes unranked after a checkpoint leaves no score") {
    test::MemoryHost host;
    Player player{host, "arcade"};
    player.collect_first_candy();
    player.type("escape");
    REQUIRE(host.list_runs("scores/").size() == 1);
    player.type("enter h escape");
    CHECK(host.list_runs("scores/").empty());
    CHECK_FALSE(host.runs.at("last").ranked);
}

TEST_CASE("A score that cannot be written is reported once and retried before exit") {
    test::MemoryHost host;
    host.write_error = "disk full";
    Player player{host, "classic"};
    player.collect_first_candy();
    REQUIRE(player.wait_for_status("not saved"));
    CHECK(host.log == std::vector<std::string>{"playing on without saving: disk full"});

    SECTION("the retry succeeds") {
        host.write_error.clear();
        player.shut_down();
        CHECK(host.list_runs("scores/").at(0).score == 1);
        CHECK(host.log.size() == 1);
    }
    SECTION("the retry fails") {
        player.shut_down();
        const std::string& message = host.log.at(1);
        const auto replay = decode_replay_code(split_words(message).back(), game::cartridges());
        CHECK(play_back(replay.value()).status().score == 1);
    }
}

TEST_CASE("Play from here does not overwrite the last run that it continues") {
    test::MemoryHost host;
    const Replay watched = host.runs["last"] = test::read_golden_replay("arcade");
    Player player{host, {.watch = watched}};
    player.wait(300);
    player.type("h down down down enter left");
    REQUIRE(player.wait_for_status("retry"));
    player.type("down h down down down enter left");
    player.shut_down();
    CHECK(host.runs.at("last").input == watched.input);
    CHECK_FALSE(host.runs.at("continued").ranked);
    CHECK(host.list_runs("scores/").empty());
}
