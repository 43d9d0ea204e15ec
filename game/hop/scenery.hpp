// All that stands in front of the backdrop. Nothing here changes the rules.
#pragma once

#include "game/hop/course.hpp"

namespace game::hop {

void draw_terrain(engine::Canvas& canvas, const Course& course);
void draw_bodies(engine::Canvas& canvas, const Course& course);

// Stands the sprite on the bottom of a square, with their left edges in line.
void draw_standing(engine::Canvas& canvas, const engine::Sprite& sprite, Square square,
                   engine::View view);

}  // namespace game::hop
