#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

bool has_aseprite_signature(std::string_view bytes);

// Reads every frame as the editor shows it. `path` is only for the FileError that it may throw.
Image read_aseprite(std::string_view bytes, const std::filesystem::path& path);

}  // namespace engine
