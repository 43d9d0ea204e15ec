#pragma once

#include "engine/core/canvas.hpp"

namespace game::meteors {

// The scrolling sky. It is dim and has no yellow, so nothing in it looks like a meteor or a prize.
void draw_backdrop(engine::Canvas& canvas, int ticks);

}  // namespace game::meteors
