#include "engine/core/random.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using namespace game;
using test::Player;

namespace {

// The input rows of the last run, after closing the console.
std::string get_recorded_input(Player& player, const test::MemoryHost& host) {
    player.console.close();
    const std::string text = format_replay(host.runs.at("last"));
    std::string rows = text.substr(text.find("input = [") + 9);
    std::erase_if(rows, [](char c) { return c == ' ' || c == '\n' || c == '"'; });
    return rows.substr(0, rows.size() - 2);
}

}  // namespace

TEST_CASE("A run waits for the first input under its hint") {
    test::MemoryHost host;
    Player player{host, "classic"};
    player.wait(600);
    CHECK(player.sees(test::get_cartridge("classic")->hint));
    player.hold("a", 3);
    CHECK_FALSE(player.sees(test::get_cartridge("classic")->hint));
    CHECK(get_recorded_input(player, host) == "[3,left]");
}

TEST_CASE("The hint leaves Hop's title and every game's player in sight") {
    test::MemoryHost host;
    CHECK(Player{host, "hop"}.sees("Buttercup Meadow"));
    for (const Cartridge& cartridge : cartridges()) {
        const Run run{{&cartridge, 7}};
        const engine::Body boy = run.bodies().front();
        const engine::Rect area = moved(run.game().view().to_canvas(boy.box), boy.picture.offset);
        CAPTURE(cartridge.id);
        CHECK(test::shows(Player{host, {.cartridge = &cartridge, .seed = 7}}.get_frame(),
                          *boy.picture.sprite, corner_of(area), boy.picture.flip));
    }
}

TEST_CASE("The key that opens a game does not start it") {
    test::MemoryHost host;
    Player player{host};
    player.hold("enter", 60);
    REQUIRE_THAT(player.get_title(), mentions("hits taken"));
    player.console.close();
    CHECK_FALSE(host.runs.contains("last"));
}

TEST_CASE("The hitbox key before a run only chooses the hitbox - even if it is still held") {
    test::MemoryHost host;
    Player player{host, "classic"};
    player.press("h");
    player.wait(2);
    player.hold("left", 3);
    CHECK_FALSE(player.sees("unranked"));
    CHECK(get_recorded_input(player, host) == "[3,left]");
    CHECK(host.runs.at("last").setup.hitbox == Hitbox::full);
}

TEST_CASE("A run that switches the hitbox makes no table") {
    test::MemoryHost host;
    Player player{host, "classic"};
    player.type("left h");
    REQUIRE(player.wait_for_status("retry"));
    CHECK(player.sees("unranked"));
    player.console.close();
    CHECK(host.list_runs("scores/").empty());
    CHECK(host.runs.contains("last"));
}

TEST_CASE("Taps on two keys of one button all reach the game") {
    test::MemoryHost host;
    Player player{host, "flap"};
    player.hold("space", 1);
    player.hold("z", 1);
    player.wait(2);
    CHECK(get_recorded_input(player, host) == "[1,action],[1],[1,action],[1]");
}

TEST_CASE("Losing focus pauses the run and releases every key") {
    test::MemoryHost host;
    Player player{host, "practice"};
    player.press("left");
    player.wait(3);
    player.send(Player::Kind::focus_lost);
    player.type("pad_south");
    player.wait(30);
    CHECK(player.sees("Paused"));
    CHECK(player.get_output().audio.tune_volume == 0);
    player.send(Player::Kind::focus_gained);
    player.type("enter");
    CHECK(get_recorded_input(player, host) == "[3,left],[1]");
}

TEST_CASE("A hit holds the frame and shows in the title") {
    test::MemoryHost host;
    Player player{host, "arcade"};
    player.type("space");
    int ticks = 2;
    for (; player.get_title() == "Arcade - hits taken: 0"; ++ticks) {
        player.wait(1);
    }
    CHECK(player.get_title() == "Arcade - hits taken: 1");
    player.wait(14);
    CHECK(get_recorded_input(player, host) == concat("[1,action],[", ticks - 1, "]"));
}

TEST_CASE("Retry is one press but not in the first third of a second") {
    test::MemoryHost host;
    const char* const id = GENERATE(+"classic", +"flap");
    Player player{host, id};
    const int third = test::get_cartridge(id)->ticks_per_second / 3;
    player.type("space");
    REQUIRE(player.wait_for("Seed"));
    CHECK(player.sees("Best"));
    player.wait(third - 2);
    player.type("space");
    CHECK(player.sees("Seed"));
    player.type("space");
    CHECK(player.sees("pause"));
    CHECK_THAT(player.get_title(), mentions("hits taken: 0"));
}

TEST_CASE("A gamepad alone can play and pause and reach the shortcuts") {
    test::MemoryHost host;
    Player player{host};
    player.type("pad_down pad_down pad_south pad_left_shoulder");
    CHECK(player.sees("(LB)"));
    player.hold("pad_right", 4);
    player.type(
        "pad_start pad_up pad_south pad_up pad_south pad_up pad_south pad_up pad_south pad_up "
        "pad_south");
    CHECK(host.captures.size() == 2);
    CHECK(player.get_output().fullscreen);
    CHECK(player.get_output().audio.effects_volume == 0);
    CHECK_THAT(player.get_output().status, mentions("Show boxes: on"));
    player.type("pad_up pad_south pad_up pad_up pad_up pad_south");
    CHECK_FALSE(player.console.is_open());
    CHECK(get_recorded_input(player, host) == "[4,right]");
}

TEST_CASE("Left alone the menu plays a demo until a key is pressed") {
    test::MemoryHost host;
    Player player{host};
    player.wait(13 * 30);
    CHECK(player.get_title() == "Demo");
    player.type("enter");
    CHECK(player.get_title() == "Menu");
    player.console.close();
    CHECK(host.runs.empty());
    CHECK(host.settings.values.empty());
}

TEST_CASE("Eating a candy makes a sound unless muted") {
    test::MemoryHost host;
    Player player{host, "practice"};
    player.hold("right", 3);
    player.hold("up", 20);
    REQUIRE(player.sounds.size() == 1);
    CHECK(player.sounds[0].name == "collect");
    CHECK(player.get_output().audio.effects_volume > 0);
    player.type("m");
    CHECK(player.get_output().audio.effects_volume == 0);
}

TEST_CASE("Random buttons never crash the console or trap the player") {
    const auto keys = split_words(
        "left right up down up down enter enter space escape h p m f1 j page_up page_down end "
        "pad_south pad_east pad_start pad_up pad_left_shoulder click");
    const std::uint32_t seed = GENERATE(range(0U, 16U));
    CAPTURE(seed);
    test::MemoryHost host;
    Random random{seed};
    std::optional<Player> player{std::in_place, host};
    for (int step = 0; step < 700; ++step) {
        const std::string key{keys[random.between(0, static_cast<int>(keys.size()) - 1)]};
        if (random.between(0, 9) == 0) {
            player->press(key);
        } else {
            player->hold(key, random.between(0, 3));
        }
        player->wait(random.between(0, 50) == 0 ? 150 : 1);
        if (random.between(0, 60) == 0) {
            player->send(Player::Kind::focus_lost);
        }
        if (!player->console.is_open()) {
            player.emplace(host);
        }
    }

    player->send(Player::Kind::focus_lost);
    player->send(Player::Kind::focus_gained);
    for (int tries = 0; tries < 30 && player->get_title() != "Menu"; ++tries) {
        player->wait(150);
        player->type(player->sees("Paused") ? "escape escape down down down enter" : "escape");
    }
    player->type("escape escape escape");
    CHECK(player->get_title() == "Menu");
    CHECK(host.log.empty());
}

TEST_CASE("The start card names the game's controls by their bound keys") {
    test::MemoryHost host;
    CHECK(Player{host, "classic"}.sees("←↑↓→"));
    CHECK(Player{host, "hop"}.sees("run"));
    CHECK_FALSE(Player{host, "flap"}.sees("move"));
    host.settings.values = {{"keys.action", std::string{"j"}}, {"keys.up", std::string{"tab"}}};
    CHECK(Player{host, "flap"}.sees("J/Tab"));
}

TEST_CASE("Up is recorded as action only in a game that asks for it") {
    const auto [id, expected] = GENERATE(table<const char*, std::string>(
        {{"flap", "[2,action]"}, {"hop", "[2,action]"}, {"classic", "[2,up]"}}));
    test::MemoryHost host;
    Player player{host, id};
    player.hold("up", 2);
    CHECK(get_recorded_input(player, host) == expected);
}
