#include "engine/core/sheet.hpp"

namespace engine {

Sheet::Sheet(const Canvas& art, Size cell_size, Rect area) : column_count_{area.w / cell_size.w} {
    for (int row = 0; row < area.h / cell_size.h; ++row) {
        for (int column = 0; column < column_count_; ++column) {
            cells_.emplace_back(art, Rect{area.x + column * cell_size.w, area.y + row * cell_size.h,
                                          cell_size.w, cell_size.h});
        }
    }
}

void draw_outline(Canvas& canvas, const Sprite& sprite, Point corner, Colour colour, Flip flip) {
    for (const Point side : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
        canvas.silhouette(sprite, corner.x + side.x, corner.y + side.y, colour, flip);
    }
}

}  // namespace engine
