#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

// Reads image 0 of a Pyxel resource file in either layout, with the colours of the .pyxpal beside
// `path`. Throws a FileError.
Image read_pyxres(std::string_view bytes, const std::filesystem::path& path);

}  // namespace engine
