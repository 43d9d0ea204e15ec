// Decides which grid a sheet has. docs/sprites.md states the rules.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "engine/formats/grid.hpp"
#include "engine/formats/keyed_image.hpp"

namespace engine {

struct DetectedGrid {
    Grid grid;            // in the pixels of the downscaled image
    int enlargement = 1;  // the factor that the image was downscaled by
};

// Downscales `image` if it is an enlarged export. The error says why the grid is ambiguous.
std::expected<DetectedGrid, std::string> detect_grid(KeyedImage& image);

// The margin and spacing of cells whose size is known. They are 0 unless the art shows otherwise.
Grid detect_grid_of_size(const KeyedImage& image, Size cell_size);

// Whether the first `row_count` rows show the standard layout so clearly that detect_grid needs no
// other row.
bool is_clearly_standard(const KeyedImage& image, int row_count);

// Such as "8x8 cells, margin 1, spacing 2, enlarged 4x".
std::string describe_grid(const DetectedGrid& detected);

}  // namespace engine
