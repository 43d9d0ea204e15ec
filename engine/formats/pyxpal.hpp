// The palette that may lie beside a .pyxres: one hex colour a line.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/core/palette.hpp"

namespace engine {

// The sheet's name with the extension .pyxpal, in the letter case of the file if there is one.
std::filesystem::path find_pyxpal_path(const std::filesystem::path& sheet);

// The colours of the sheet's .pyxpal, or the sixteen fixed colours if there is no such file. As in
// Pyxel, an empty file gives one colour, white. Throws a FileError.
std::vector<Rgb> read_pyxel_palette(const std::filesystem::path& sheet);

}  // namespace engine
