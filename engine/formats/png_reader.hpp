#pragma once

#include <filesystem>
#include <string_view>

#include "engine/formats/image.hpp"

namespace engine {

// Reads any colour type and bit depth, and gives the colours as they are stored, whatever gamma or
// profile the file names. It checks the whole file but keeps only the rows that
// `row_filter` selects, so a huge sheet takes little memory. `path` is only for the FileError that
// it may throw.
Image read_png(std::string_view bytes, const std::filesystem::path& path,
               const RowFilter& row_filter = {});

}  // namespace engine
