// The layout of the cells in a sprite sheet.
#pragma once

#include <algorithm>

#include "engine/core/geometry.hpp"

namespace engine {

// The size of the cells that docs/sprites.md asks for.
inline constexpr int standard_cell_side = 8;
inline constexpr Size standard_cell_size{standard_cell_side, standard_cell_side};

struct GridAxis {
    int size = standard_cell_side;
    int count = 1;
    int margin = 0;   // before the first cell
    int spacing = 0;  // between two cells

    constexpr int get_pitch() const { return size + spacing; }
    constexpr int get_start(int index) const { return margin + index * get_pitch(); }
    constexpr bool is_cell_start(int position) const {
        return position >= margin && (position - margin) % get_pitch() == 0;
    }

    friend bool operator==(GridAxis, GridAxis) = default;
};

struct Grid {
    GridAxis x, y;

    constexpr Size get_cell_size() const { return {x.size, y.size}; }
    constexpr int get_cell_count() const { return x.count * y.count; }

    // Cells are counted along each row. Past the last cell, the last row continues to the right.
    constexpr Rect get_cell(int index) const {
        const int row = std::min(index / x.count, y.count - 1);
        return {x.get_start(index - row * x.count), y.get_start(row), x.size, y.size};
    }

    friend bool operator==(Grid, Grid) = default;
};

// As many cells as fit from the top-left corner of `bounds`, and at least one.
constexpr Grid make_grid(Rect bounds, Size cell, int spacing = 0) {
    const auto make_axis = [spacing](int length, int size) {
        return GridAxis{size, std::max((length + spacing) / (size + spacing), 1), 0, spacing};
    };
    return {make_axis(bounds.w, cell.w), make_axis(bounds.h, cell.h)};
}

}  // namespace engine
