#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

// Reads every frame as a browser shows it. `path` is only for the FileError that it may throw.
Image read_gif(std::string_view bytes, const std::filesystem::path& path);

}  // namespace engine
