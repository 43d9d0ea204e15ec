#pragma once

#include <vector>

#include "engine/core/canvas.hpp"

namespace engine {

// Art cut into a grid of equal sprites.
class Sheet {
public:
    // Cuts as many whole cells as fit in the art, or in one area of it.
    Sheet(const Canvas& art, Size cell_size) : Sheet{art, cell_size, art.bounds()} {}
    Sheet(const Canvas& art, Size cell_size, Rect area);

    // A column past the end continues on the next row. Throws if there is no such cell.
    const Sprite& at(int column, int row = 0) const {
        return cells_.at(row * column_count_ + column);
    }
    int get_cell_count() const { return static_cast<int>(cells_.size()); }

private:
    int column_count_;
    std::vector<Sprite> cells_;
};

// One pixel around the sprite's shape. Draw the sprite itself afterwards.
void draw_outline(Canvas& canvas, const Sprite& sprite, Point corner, Colour colour,
                  Flip flip = Flip::none);

}  // namespace engine
