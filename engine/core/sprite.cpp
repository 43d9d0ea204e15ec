#include "engine/core/sprite.hpp"

#include <bit>
#include <stdexcept>

#include "engine/core/canvas.hpp"

namespace engine {
namespace {

using OctetBytes = std::array<Colour, octet_size>;

Sprite::Tile cut_tile(const Canvas& sheet, Rect cell, Colour key, Point start, bool mirrored) {
    std::array<OctetBytes, octet_size> colours{};
    std::array<OctetBytes, octet_size> gaps{};
    gaps.fill(std::bit_cast<OctetBytes>(~Octet{}));
    const Rect area =
        overlap_of({start.x, start.y, octet_size, octet_size}, {0, 0, cell.w, cell.h});
    for_each_pixel(area, [&](Point at) {
        const Colour colour =
            sheet.at(cell.x + (mirrored ? cell.w - 1 - at.x : at.x), cell.y + at.y);
        if (colour != key && colour != colour::transparent) {
            colours[at.y - start.y][at.x - start.x] = colour;
            gaps[at.y - start.y][at.x - start.x] = 0;
        }
    });
    return std::bit_cast<Sprite::Tile>(std::array{colours, gaps});
}

}  // namespace

Sprite::Sprite(const Canvas& sheet, Rect cell, Colour key)
    : width_{cell.w},
      height_{cell.h},
      column_count_{(static_cast<unsigned>(cell.w) + octet_size - 1) / octet_size} {
    if (!edges_of(cell).has_area() || overlap_of(cell, sheet.bounds()) != cell) {
        throw std::out_of_range{"a sprite's cell must lie inside its sheet"};
    }
    for (int y = 0; y < height_; y += octet_size) {
        for (int x = 0; x < width_; x += octet_size) {
            for (const bool mirrored : {false, true}) {
                tiles_.push_back(cut_tile(sheet, cell, key, {x, y}, mirrored));
            }
        }
    }
}

Colour Sprite::at(int x, int y, Flip flip) const {
    if (x < 0 || y < 0 || x >= width_ || y >= height_) {
        return colour::transparent;
    }
    const int row = flips_down(flip) ? height_ - 1 - y : y;
    const Tile& tile = get_tile(x, row, flips_across(flip));
    const Octet pixels = tile.colours[row % octet_size] | tile.gaps[row % octet_size];
    return std::bit_cast<OctetBytes>(pixels)[x % octet_size];
}

}  // namespace engine
