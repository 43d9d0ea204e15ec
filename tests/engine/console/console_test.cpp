// The console with other configurations than Candy Hunt's.
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using test::Player;

namespace {

// Has no bodies. It scores a point for each tick with `left` held, and ends on tick 3.
struct ThreeTickGame {
    void update(Context& context) {
        context.add_score(context.input.dx() < 0 ? 1 : 0);
        if (++tick_count == 3) {
            context.end_game();
        }
    }
    static void draw(Canvas& canvas) { canvas.clear(colour::teal); }

    int tick_count = 0;
};

constexpr Cartridge minimal_cartridge{"mini", "Mini", make_game<ThreeTickGame>};

ConsoleConfig make_test_config(Cartridges cartridges) {
    return {.id = "test", .title = "Test title", .cartridges = cartridges};
}

}  // namespace

TEST_CASE("One cartridge with no logo or demo or tune gets the whole console") {
    Cartridge cartridge = minimal_cartridge;
    cartridge.ranked = GENERATE(true, false);
    test::MemoryHost host;
    Player player{host, {}, make_test_config({&cartridge, 1})};
    player.wait(13 * menu_rate);
    CHECK(player.get_output().title == "Test title - Menu");
    CHECK(player.sees("Scores") == cartridge.ranked);
    CHECK_FALSE(player.get_output().audio.tune.empty());

    player.tap("Start");
    CHECK(player.get_output().audio.tune.empty());
    player.hold("left", 2);
    REQUIRE(player.wait_for_status("retry"));
    CHECK_THAT(player.get_output().status, mentions("Game over. Mini, score 2."));
    CHECK(host.list_runs("scores/").size() == (cartridge.ranked ? 1 : 0));
    player.type("down h");
    player.tap("Race this run");
    player.hold("left", 3);
    CHECK(player.wait_for_status("Race won!"));
}

TEST_CASE("A game keeps its tick rate and sees every tap - from 1 tick per second up") {
    Cartridge cartridge = minimal_cartridge;
    cartridge.ticks_per_second = GENERATE(1, 7, 29, 30, 240, 2000);
    test::MemoryHost host;
    Player player{host, {.cartridge = &cartridge}, make_test_config({&cartridge, 1})};
    player.hold("space", 1);
    const Microseconds start = player.get_output().next_deadline;
    player.hold("left", 1);
    CHECK(player.get_output().next_deadline - start <= one_second / menu_rate + 1);
    while (!host.runs.contains("last")) {
        player.wait(1);
    }
    CHECK(std::abs(player.get_output().next_deadline - start -
                   2 * one_second / cartridge.ticks_per_second) <= 1);
    CHECK(host.runs.at("last").score == 1);
    CHECK(player.wait_for_status("retry"));
}

TEST_CASE("Taps reach every row of a menu that scrolls") {
    std::vector cartridges(30, minimal_cartridge);
    test::MemoryHost host;
    Player player{host, {}, make_test_config(cartridges)};
    CHECK_FALSE(player.sees("Quit"));
    for (int i = 0; i < 10 && !player.sees("Quit"); ++i) {
        player.hold("click", 1, {20, 97});
        player.wait(1);
    }
    CHECK(player.get_title() == "Menu");
    player.tap("Quit");
    CHECK_FALSE(player.console.is_open());
}

TEST_CASE("A host that cannot quit or export a GIF is not offered either") {
    test::MemoryHost host;
    host.properties = {.can_quit = false, .can_export_gif = false};
    Player player{host};
    CHECK_FALSE(player.sees("Quit"));
    player.type("enter escape f9");
    CHECK(player.sees("Save a screenshot"));
    CHECK_FALSE(player.sees("Save a GIF"));
    CHECK(host.captures.empty());
}

TEST_CASE("A launch can open an extra screen") {
    test::MemoryHost host;
    CHECK(Player(host, {.extra_screen = "lab"}).get_title() == "Lab");
}
