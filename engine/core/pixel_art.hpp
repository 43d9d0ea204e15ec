#pragma once

#include <string_view>

#include "engine/core/canvas.hpp"

namespace engine {

// Parses art drawn as text: a hex digit is a fixed colour, and a dot is transparent. Spaces are
// ignored. Blank lines and # comments separate blocks, and the rows of a block have one width.
// Throws a std::runtime_error that names `path` and the line.
Canvas parse_pixel_art(std::string_view text, std::string_view path = "pixel art");

}  // namespace engine
