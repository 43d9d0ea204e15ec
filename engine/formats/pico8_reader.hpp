#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

// Whether `line` is the first line of a .p8 file.
bool is_pico8_header(std::string_view line);

// The 128x128 sprite sheet of a .p8 file, in PICO-8's colours. Throws a FileError.
Image read_pico8_cartridge(std::span<const Line> lines, const std::filesystem::path& path);

// Throws a FileError if `image` is a .p8.png cartridge, whose visible pixels are only a label.
void reject_pico8_png_cartridge(const Image& image, const std::filesystem::path& path);

}  // namespace engine
