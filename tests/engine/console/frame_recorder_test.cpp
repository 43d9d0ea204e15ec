#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using test::Player;

TEST_CASE("F9 exports the last ten seconds and F12 one frame without its notice") {
    test::MemoryHost host;
    const char* const id = GENERATE(+"practice", +"hop");
    Player player{host, id};
    player.hold("left", 12 * test::get_cartridge(id)->ticks_per_second);
    player.type("f9 m f12");
    REQUIRE(host.captures.size() == 2);

    double seconds = 0;
    for (const engine::CapturedFrame& frame : host.captures[0].frames) {
        seconds += frame.seconds;
    }
    CHECK(seconds == Approx(10).epsilon(0.01));
    CHECK(player.sees("Sound off"));
    REQUIRE(host.captures[1].frames.size() == 1);
    CHECK_FALSE(test::shows(*host.captures[1].frames[0].canvas, "Sound off"));
}

TEST_CASE("A notice covers no more than one line of a game that is running") {
    test::MemoryHost host;
    test::MemoryHost other_host;
    Player with_notice{host, "practice"};
    Player without_notice{other_host, "practice"};
    with_notice.console.handle_event(
        engine::HostMessage{"saved /home/someone/.local/share/candy-hunt/pictures/1.png"});
    with_notice.type("left");
    without_notice.type("left");
    REQUIRE(with_notice.sees("Saved"));
    const auto get_lower_rows = [](const Player& player) {
        return player.get_frame().pixels().subspan(20UZ * engine::screen_width);
    };
    CHECK(std::ranges::equal(get_lower_rows(with_notice), get_lower_rows(without_notice)));
    CHECK(with_notice.wait_for("1.png", 200));
}
