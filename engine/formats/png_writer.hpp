#pragma once

#include <string>
#include <string_view>

#include "engine/core/canvas.hpp"

namespace engine {

// Returns a PNG file with our mark, in which each pixel is `scale` by `scale`.
std::string encode_png(const Canvas& canvas, const Palette& palette, int scale = 1);

// Whether `header`, the start of a file, comes from encode_png.
bool has_png_mark(std::string_view header);

}  // namespace engine
