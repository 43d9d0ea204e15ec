// The ways to divide one axis of a sheet into equal cells without cutting a sprite.
#pragma once

#include <optional>
#include <vector>

#include "engine/formats/grid.hpp"
#include "engine/formats/keyed_image.hpp"

namespace engine {

enum class SheetAxis { x, y };

// Smaller cells would find a grid in the details of one sprite.
inline constexpr int min_detected_cell_side = 4;

struct AxisCandidate {
    GridAxis axis;
    bool is_exact = false;     // the cells, spacing and margins add up to the sheet's length
    bool is_tight = false;     // art reaches the first line of some cell, and the last of some cell
    bool has_contact = false;  // neighbouring sprites touch
    int occupied_count = 0;    // cells that contain art
    int art_end = 0;           // the farthest that art reaches from the start of its cell
    int centring_error = 0;    // the sum of the squares of how far off centre each cell's art is

    bool is_complete() const { return is_exact && occupied_count == axis.count; }
};

// Sorted by margin, then by spacing. With `size`, only cells of that size are tried.
std::vector<AxisCandidate> list_axis_candidates(const KeyedImage& image, SheetAxis axis,
                                                std::optional<int> size);

// Whether some line away from the ends almost separates the art on its two sides.
bool has_internal_seam(const KeyedImage& image, SheetAxis axis);

}  // namespace engine
