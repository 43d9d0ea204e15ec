#pragma once

#include "engine/core/canvas.hpp"

namespace game::flap {

// Paints every pixel: a sky that turns from day to night and back, hills, the ceiling and the
// floor.
void draw_scenery(engine::Canvas& canvas, int ticks);

}  // namespace game::flap
