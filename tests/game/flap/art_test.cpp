#include "game/flap/art.hpp"

#include "game/flap/world.hpp"
#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("A pipe's picture covers its box between the ceiling and the floor for every hole") {
    for (int top = 0; top <= 149; ++top) {
        for (const int y : {top - game::flap::pipe_height, top + 170}) {
            const Rect pipe{300, y, game::flap::pipe_width, game::flap::pipe_height};
            const Rect box = game::flap::world_view.to_canvas(pipe);
            const Picture picture = game::flap::pipe_picture(pipe);
            const Rect painted = moved(
                {box.x, box.y, picture.sprite->width(), picture.sprite->height()}, picture.offset);
            CAPTURE(y);
            REQUIRE(overlap_of(painted, box) == painted);
            REQUIRE(overlap_of(painted, game::flap::world_on_canvas) ==
                    overlap_of(box, game::flap::world_on_canvas));
        }
    }
}

TEST_CASE("The flapping boy has a picture the size of his box at every speed") {
    for (int tenths = -40; tenths <= 100; ++tenths) {
        const Sprite& sprite = *game::flap::boy_picture(tenths / 10.0).sprite;
        CHECK(sprite.width() == game::flap::boy_width / 4);
        CHECK(sprite.height() == (game::flap::boy_height + 3) / 4);
    }
}

// Column 1 and row 1 are included, because a pipe's picture starts on a whole pixel.
TEST_CASE("Every frame of the flapping boy covers his shrunken box") {
    for (const double speed : {-4.0, -2.0, 0.0, 2.0}) {
        const Sprite& sprite = *game::flap::boy_picture(speed).sprite;
        for_each_pixel({1, 1, 13, 17}, [&](Point at) {
            CAPTURE(speed, at.x, at.y);
            REQUIRE(sprite.at(at.x, at.y) != colour::transparent);
        });
    }
}
