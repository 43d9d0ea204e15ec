// Finds a sheet's grid from the gaps between its sprites.
#pragma once

#include <optional>

#include "engine/formats/grid.hpp"
#include "engine/formats/keyed_image.hpp"

namespace engine {

struct GridMatch {
    Grid grid;
    bool is_certain;
    bool has_contact = false;  // neighbouring sprites touch
};

// The grid that separates the most sprites. Empty lines that could be spacing are spacing. With
// `cell_size`, only the margin and the spacing are unknown.
std::optional<GridMatch> search_transparent_grid(const KeyedImage& image,
                                                 std::optional<Size> cell_size = std::nullopt);

// The grid whose margin and spacing are lines of one opaque colour. It is certain if no cell
// contains that colour.
std::optional<GridMatch> search_filled_grid(const KeyedImage& image);

}  // namespace engine
