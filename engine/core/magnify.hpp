// Drawing with each pixel as a `zoom` by `zoom` block.
#pragma once

#include <string_view>

#include "engine/core/canvas.hpp"

namespace engine {

Canvas magnified(const Canvas& source, int zoom);

void draw_magnified(Canvas& canvas, const Sprite& sprite, Point corner, int zoom,
                    Flip flip = Flip::none);

void draw_magnified(Canvas& canvas, std::string_view text, Point corner, int zoom, Colour colour);

}  // namespace engine
