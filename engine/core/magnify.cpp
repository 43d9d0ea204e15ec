#include "engine/core/magnify.hpp"

#include "engine/core/font.hpp"

namespace engine {
namespace {

template <class GetColour>
void draw_blocks(Canvas& canvas, Rect area, int zoom, GetColour get_colour) {
    for (int y = 0; y < area.h; ++y) {
        for (int x = 0; x < area.w; ++x) {
            if (const Colour colour = get_colour(x, y); colour != colour::transparent) {
                canvas.fill(Rect{area.x + x * zoom, area.y + y * zoom, zoom, zoom}, colour);
            }
        }
    }
}

}  // namespace

Canvas magnified(const Canvas& source, int zoom) {
    Canvas result{source.width() * zoom, source.height() * zoom, colour::transparent};
    draw_blocks(result, source.bounds(), zoom, [&](int x, int y) { return source.at(x, y); });
    return result;
}

void draw_magnified(Canvas& canvas, const Sprite& sprite, Point corner, int zoom, Flip flip) {
    draw_blocks(canvas, {corner.x, corner.y, sprite.width(), sprite.height()}, zoom,
                [&](int x, int y) { return sprite.at(x, y, flip); });
}

void draw_magnified(Canvas& canvas, std::string_view text, Point corner, int zoom, Colour colour) {
    Canvas small{text_width(text), glyph_height, colour::transparent};
    small.text(text, 0, 0, colour);
    draw_blocks(canvas, moved(small.bounds(), corner), zoom,
                [&](int x, int y) { return small.at(x, y); });
}

}  // namespace engine
