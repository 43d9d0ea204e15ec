// Reads an image in any supported format: PNG, GIF, Aseprite, .pyxres, .p8 or text art. The format
// is identified by the contents, not by the name. docs/sprites.md lists the limits. Every function
// throws a std::runtime_error that names the file and the cause.
#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

inline constexpr std::string_view supported_image_formats =
    "a PNG, a GIF, an Aseprite file, a .pyxres, a .p8 or text art";

// `bytes` is the contents of the file at `path`. An empty `row_filter` keeps every row.
Image decode_image(std::string_view bytes, const std::filesystem::path& path,
                   const RowFilter& row_filter = {});

Image read_image(const std::filesystem::path& path, const RowFilter& row_filter = {});

// Each pixel is the nearest of the sixteen fixed colours, or colour::transparent where the file is
// transparent (index 0 in a .pyxres or a .p8). The frames of an animation are side by side.
Canvas read_image_as_art(const std::filesystem::path& path);

}  // namespace engine
