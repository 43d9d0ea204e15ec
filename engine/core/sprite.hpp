#pragma once

#include <cstddef>
#include <vector>

#include "engine/core/collision.hpp"
#include "engine/core/octet.hpp"

namespace engine {

class Canvas;

enum class Flip { none, horizontal, vertical, both };

constexpr bool flips_across(Flip flip) {
    return flip == Flip::horizontal || flip == Flip::both;
}

constexpr bool flips_down(Flip flip) {
    return flip == Flip::vertical || flip == Flip::both;
}

// A picture cut from a sheet and laid out for fast drawing: in tiles of 8x8 pixels, with the masks
// and the mirror image computed once.
class Sprite {
public:
    // An octet for each row. A transparent pixel has 0 in `colours` and 0xff in `gaps`.
    struct Tile {
        std::array<Octet, octet_size> colours;
        std::array<Octet, octet_size> gaps;
    };

    // Pixels of the colour `key` are left out. Throws if the cell is not inside the sheet.
    Sprite(const Canvas& sheet, Rect cell, Colour key = colour::transparent);

    int width() const { return width_; }
    int height() const { return height_; }

    // colour::transparent where nothing is drawn, and anywhere outside the sprite.
    Colour at(int x, int y, Flip flip = Flip::none) const;

    // The tile that holds the pixel `x`, `y`. Tiles alternate
    // with their mirror images, from left to right and then downward.
    const Tile& get_tile(unsigned x, unsigned y, bool mirrored) const {
        return tiles_[2 * (y / octet_size * column_count_ + x / octet_size) + (mirrored ? 1 : 0)];
    }

private:
    int width_;
    int height_;
    unsigned column_count_;
    std::vector<Tile> tiles_;
};

}  // namespace engine
