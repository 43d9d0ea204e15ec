#pragma once

#include "game/hop/course.hpp"

namespace game::hop {

// Paints every pixel, with parallax: the farther a layer is, the more slowly it slides past.
void draw_backdrop(engine::Canvas& canvas, const Course& course);

}  // namespace game::hop
