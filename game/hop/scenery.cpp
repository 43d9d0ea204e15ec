#include "game/hop/scenery.hpp"

#include "engine/core/scatter.hpp"
#include "game/hop/art.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr Colour edge_colour = colour::black;
constexpr int plant_odds = 7;      // each kind grows on one tile in so many
constexpr int rich_soil_odds = 5;  // likewise

Piece piece_for(const Level& level, Square square) {
    if (level.at(square) == Tile::block) {
        return Piece::block;
    }
    if (square.row == 0) {
        return Piece::soil;  // the plainest, because the HUD is written over it
    }
    if (level.at({square.column, square.row - 1}) != Tile::ground) {
        return Piece::surface;
    }
    return scatter(square.column, square.row, rich_soil_odds) == 0 ? Piece::rich_soil : Piece::soil;
}

void draw_plant(Canvas& canvas, const Level& level, Square square, View view) {
    const int roll = scatter(square.column, square.row, plant_odds);
    if (roll < 2 && level.at(square) == Tile::air &&
        level.at({square.column, square.row + 1}) == Tile::ground) {
        const Piece piece = roll == 0 ? Piece::plant : Piece::other_plant;
        draw_standing(canvas, terrain_sprite(level.theme, piece), square, view);
    }
}

}  // namespace

// A dark edge marks all that is solid, so that the player never takes the backdrop for a floor.
void draw_terrain(Canvas& canvas, const Course& course) {
    const Level& level = course.level();
    const View view = course.view();
    const Rect screen{view.camera.x, 0, (screen_columns + 1) * tile_units, level_rows * tile_units};
    const auto for_each_solid = [&](auto visit) {
        for_each_square(screen, [&](Square square) {
            if (level.is_solid(square) && square.column < level.columns) {
                visit(square);
            }
        });
    };

    for_each_solid([&](Square square) {
        canvas.fill(shrunk(view.to_canvas(box_of(square)), -1), edge_colour);
    });
    for_each_solid([&](Square square) {
        draw_standing(canvas, terrain_sprite(level.theme, piece_for(level, square)), square, view);
        draw_plant(canvas, level, {square.column, square.row - 1}, view);
    });
    for (std::size_t i = 0; i < level.checkpoints.size(); ++i) {
        draw_standing(canvas, lantern_sprite(i < course.checkpoints_passed()), level.checkpoints[i],
                      view);
    }
}

// The edges go down first, so that no body's edge hides a pixel of another.
void draw_bodies(Canvas& canvas, const Course& course) {
    const View view = course.view();
    std::vector<Body> bodies;
    course.list_bodies(bodies);
    std::ranges::reverse(bodies);

    for (const Body& body : bodies) {
        draw_outline(canvas, *body.picture.sprite, view.to_canvas(corner_of(body.box)), edge_colour,
                     body.picture.flip);
    }
    for (const Body& body : bodies) {
        draw_body(canvas, body);
    }
}

void draw_standing(Canvas& canvas, const Sprite& sprite, Square square, View view) {
    const Rect box = view.to_canvas(box_of(square));
    canvas.sprite(sprite, box.x, box.y + box.h - sprite.height());
}

}  // namespace game::hop
