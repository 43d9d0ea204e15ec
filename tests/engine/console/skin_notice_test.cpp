#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

TEST_CASE("The console says once when the game ignores the user's sheet") {
    const std::string game = GENERATE("classic", "flap");
    test::MemoryHost host;
    test::Player player{host, game.c_str()};
    const engine::Sprite cell{engine::Canvas{8, 8}, {0, 0, 8, 8}};
    player.console.handle_event(engine::SkinLoaded{{{cell, cell, cell}, {}}});
    player.type("space");
    CHECK(player.get_output().status.contains("ignores the --sprites sheet") == (game == "flap"));
    player.wait(10);
    CHECK(host.log.size() == (game == "flap" ? 1U : 0U));
}
