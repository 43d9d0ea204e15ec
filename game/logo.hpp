#pragma once

#include "engine/core/canvas.hpp"

namespace game {

// The game's name across the top of the screen, with its letters rippling.
void draw_logo(engine::Canvas& canvas, int ticks);

// 32 pixels square, for the window.
engine::Canvas make_icon();

}  // namespace game
