// Draws sprites and text. Both paint a fixed number of rows through masks, so that clipping only
// clears bits of a mask, and the processor has no loop length to predict.
#include <bit>

#include "engine/core/canvas.hpp"
#include "engine/core/font.hpp"

namespace engine {

namespace {

// Two rows of a tile.
using OctetPair [[gnu::vector_size(16)]] = Octet;

inline OctetPair load_pair(const Octet* rows) {
    OctetPair pair;
    std::memcpy(&pair, rows, sizeof pair);
    return pair;
}

// `paint(pixels, row)` returns the new pixels of that row and the next.
template <class Paint>
inline void paint_tile(Colour* corner, std::ptrdiff_t stride, Paint paint) {
#pragma GCC unroll 4
    for (int row = 0; row < octet_size; row += 2) {
        const OctetPair result =
            paint(OctetPair{load_octet(corner), load_octet(corner + stride)}, row);
        store_octet(corner, result[0]);
        store_octet(corner + stride, result[1]);
        corner += 2 * stride;
    }
}

// For a canvas so narrow that the two rows of a pair would overlap in memory.
template <class ColoursOf>
[[gnu::noinline]] void blit_pixel_by_pixel(Canvas& canvas, const Sprite& sprite, Point corner,
                                           Flip flip, ColoursOf colours_of) {
    for_each_pixel(canvas.bounds(), [&](Point at) {
        if (const Colour colour = sprite.at(at.x - corner.x, at.y - corner.y, flip);
            colour != colour::transparent) {
            canvas.pixel(at.x, at.y,
                         static_cast<Colour>(colours_of(OctetPair{colour}, OctetPair{})[0]));
        }
    });
}

// Eight masks, one for each row: the first `count` are full, and the rest are empty.
const Octet* get_row_masks(std::int64_t count) {
    static constexpr std::array<Octet, 2 * octet_size> ramp{~0ULL, ~0ULL, ~0ULL, ~0ULL,
                                                            ~0ULL, ~0ULL, ~0ULL, ~0ULL};
    return ramp.data() + octet_size - count;
}

}  // namespace

// A sprite that is flipped vertically is painted from its bottom row upward.
template <class ColoursOf>
inline void Canvas::blit(const Sprite& sprite, int x, int y, Flip flip, ColoursOf colours_of) {
    const int width = sprite.width();
    const int height = sprite.height();
    // The sign bit is set if any margin is negative. Four tests would each be mispredicted.
    const std::int64_t left_margin = std::int64_t{x} - clip_.x;
    const std::int64_t top_margin = std::int64_t{y} - clip_.y;
    if ((left_margin | top_margin | (clip_.w - width - left_margin) |
         (clip_.h - height - top_margin) | (width_ - octet_size)) < 0) {
        blit_clipped(sprite, x, y, flip, colours_of);
        return;
    }
    const int upward = flips_down(flip) ? 1 : 0;
    const std::ptrdiff_t stride = (1 - 2 * upward) * std::ptrdiff_t{width_};
    Colour* corner = &pixels_[index_of(x, y + upward * (height - 1))];
    const Sprite::Tile* tile = &sprite.get_tile(0, 0, flips_across(flip));
    const auto paint = [&](OctetPair pixels, int row) {
        const OctetPair gaps = load_pair(&tile->gaps[row]);
        return (pixels & gaps) | colours_of(load_pair(&tile->colours[row]), gaps);
    };
    if (width <= octet_size && height <= octet_size) {
        paint_tile(corner, stride, paint);
        return;
    }
    for (int top = 0; top < height; top += octet_size, corner += octet_size * stride) {
        for (int left = 0; left < width; left += octet_size, tile += 2) {
            paint_tile(corner + left, stride, paint);
        }
    }
}

template <class ColoursOf>
[[gnu::noinline]] void Canvas::blit_clipped(const Sprite& sprite, int x, int y, Flip flip,
                                            ColoursOf colours_of) {
    // The clip, in the sprite's own pixels. A flipped sprite's rows count from its bottom.
    const std::int64_t upward = flips_down(flip) ? 1 : 0;
    const std::int64_t clip_left = std::int64_t{clip_.x} - x;
    const std::int64_t rows_above = std::int64_t{clip_.y} - y;
    const std::int64_t clip_top =
        rows_above + upward * (sprite.height() - clip_.h - 2 * rows_above);
    const std::int64_t left = std::max<std::int64_t>(clip_left, 0);
    const std::int64_t right = std::min<std::int64_t>(clip_left + clip_.w, sprite.width());
    const std::int64_t top = std::max<std::int64_t>(clip_top, 0);
    const std::int64_t bottom = std::min<std::int64_t>(clip_top + clip_.h, sprite.height());
    if (left >= right || top >= bottom) {
        return;
    }
    if (width_ < octet_size) [[unlikely]] {
        blit_pixel_by_pixel(*this, sprite, {x, y}, flip, colours_of);
        return;
    }
    const std::ptrdiff_t stride = (1 - 2 * upward) * width_;
    const std::ptrdiff_t origin = index_of(x, y + upward * (sprite.height() - 1));
    // `visible` is within the tile.
    const auto paint_clipped_tile = [&] [[gnu::always_inline]] (
                                        std::int64_t tile_x, std::int64_t tile_y, Edges visible) {
        const Octet* const above = get_row_masks(visible.top);
        const Octet* const within = get_row_masks(visible.bottom);
        const Octet columns = load_octet(get_leading_mask(static_cast<int>(visible.right))) &
                              ~load_octet(get_leading_mask(static_cast<int>(visible.left)));
        const Sprite::Tile& tile = sprite.get_tile(
            static_cast<unsigned>(tile_x), static_cast<unsigned>(tile_y), flips_across(flip));
        paint_tile(
            &pixels_[origin + tile_y * stride + tile_x], stride, [&](OctetPair pixels, int row) {
                const OctetPair gaps = load_pair(&tile.gaps[row]);
                const OctetPair mask =
                    load_pair(within + row) & ~(load_pair(above + row) | gaps) & columns;
                return pixels ^ ((pixels ^ colours_of(load_pair(&tile.colours[row]), gaps)) & mask);
            });
    };
    if (std::max(right, bottom) <= octet_size) {
        paint_clipped_tile(0, 0, {left, top, right, bottom});
        return;
    }
    constexpr std::int64_t first = 0;
    constexpr std::int64_t last = octet_size;
    for (auto tile_y = top & -octet_size; tile_y < bottom; tile_y += octet_size) {
        for (auto tile_x = left & -octet_size; tile_x < right; tile_x += octet_size) {
            paint_clipped_tile(tile_x, tile_y,
                               {std::max(left - tile_x, first), std::max(top - tile_y, first),
                                std::min(right - tile_x, last), std::min(bottom - tile_y, last)});
        }
    }
}

void Canvas::sprite(const Sprite& sprite, int x, int y, Flip flip) {
    blit(sprite, x, y, flip, [](OctetPair colours, OctetPair /*gaps*/) { return colours; });
}

void Canvas::silhouette(const Sprite& sprite, int x, int y, Colour colour, Flip flip) {
    blit(sprite, x, y, flip,
         [colour](OctetPair /*colours*/, OctetPair gaps) { return ~gaps & octet_of(colour); });
}

// The glyphs are first laid side by side, a byte for each column and a bit for each row. Sixteen
// columns then give the mask of any row with one test, however many glyphs they belong to.
void Canvas::text(std::string_view line, int x, int y, Colour colour) {
    const Font& font = get_built_in_font();
    const std::ptrdiff_t stride = width_;
    const PixelVector colours = PixelVector{} + colour;
    while (!line.empty() && clip_.w > 0 && x < clip_.x + clip_.w) {
        Font::Columns columns;
        const int width = font.lay_out(line, columns);
        const Rect visible = overlap_of({x, y, width, glyph_height}, clip_);
        for (int done = 0; done < visible.w && visible.h > 0; done += vector_size) {
            const auto visible_rows =
                static_cast<Colour>(((1 << visible.h) - 1) << (visible.y - y));
            const PixelVector bits =
                load_vector(&columns[visible.x - x + done]) & visible_rows &
                load_vector(get_leading_mask(std::min(visible.w - done, vector_size)));
            Colour* const corner = &pixels_[index_of(visible.x + done, y)];
#pragma GCC unroll 6
            for (int row = 0; row < glyph_height; ++row) {
                const auto bit = static_cast<Colour>(1 << row);
                paint_vector(corner + row * stride, colours,
                             std::bit_cast<PixelVector>((bits & bit) == bit));
            }
        }
        x += width;
    }
}

}  // namespace engine
