#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/palette.hpp"
#include "engine/core/sprite.hpp"

namespace engine {

struct Scene;

// A picture with one palette index for each pixel. Whatever falls outside the clip is left out.
class Canvas {
public:
    Canvas() : Canvas{screen_width, screen_height} {}
    Canvas(int width, int height, Colour colour = colour::black);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }

    // The point must be inside the bounds.
    Colour at(int x, int y) const { return pixels_[index_of(x, y)]; }

    // Row after row, with no gaps.
    std::span<const Colour> pixels() const {
        return std::span{pixels_}.subspan(margin_, pixels_.size() - 2 * margin_);
    }

    Colour find_highest_colour() const;

    // Writes four bytes for each pixel: red, green, blue and alpha.
    void to_rgba(const Palette& palette, std::span<std::uint8_t> rgba) const;

    void clip(Rect area) { clip_ = overlap_of(area, bounds()); }
    void unclip() { clip_ = bounds(); }

    // Fills the whole canvas, whatever the clip.
    void clear(Colour colour);
    void pixel(int x, int y, Colour colour);
    void line(Point from, Point to, Colour colour);
    void fill(Rect box, Colour colour);
    void outline(Rect box, Colour colour);

    // A circle is centred on a pixel's top-left corner, so it is exactly 2r wide, as is_hit has it.
    void fill(Circle circle, Colour colour);
    void outline(Circle circle, Colour colour);

    void sprite(const Sprite& sprite, int x, int y, Flip flip = Flip::none);

    // The sprite's shape in one colour, for shadows and glows.
    void silhouette(const Sprite& sprite, int x, int y, Colour colour, Flip flip = Flip::none);

    // One line of UTF-8 in the built-in font. font.hpp measures it.
    void text(std::string_view line, int x, int y, Colour colour);

    // Copies an area of another canvas to here.
    void copy(const Canvas& source, Rect area, Point to);

    // The console attaches a scene while a game draws, for draw_body. It is null otherwise.
    void set_scene(const Scene* scene) { scene_ = scene; }
    const Scene* get_scene() const { return scene_; }

    friend bool operator==(const Canvas&, const Canvas&) = default;

private:
    std::ptrdiff_t index_of(std::ptrdiff_t x, std::ptrdiff_t y) const {
        return y * width_ + x + margin_;
    }

    template <class Draw>
    void for_each_row_pair(Circle circle, Colour colour, Draw draw);

    template <class ColoursOf>
    void blit(const Sprite& sprite, int x, int y, Flip flip, ColoursOf colours_of);

    template <class ColoursOf>
    void blit_clipped(const Sprite& sprite, int x, int y, Flip flip, ColoursOf colours_of);

    int width_;
    int height_;
    Rect clip_;
    // Spare bytes at both ends, so that a tile may hang over any edge with its mask cleared.
    std::ptrdiff_t margin_;
    std::vector<Colour> pixels_;
    const Scene* scene_ = nullptr;
};

}  // namespace engine
