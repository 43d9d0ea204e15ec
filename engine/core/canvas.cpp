#include "engine/core/canvas.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <cstdlib>

namespace engine {
namespace {

constexpr int short_row = 2 * vector_size;
constexpr int small_radius = 24;

// Short rows are the common case, and a call to memset would cost more than the writing. They get
// one masked store, or two stores that overlap.
inline void fill_rows(Colour* corner, int width, int rows, std::ptrdiff_t stride, Colour colour) {
    const PixelVector colours = PixelVector{} + colour;
    if (width <= vector_size) {
        const PixelVector mask = load_vector(get_leading_mask(width));
        for (int y = 0; y < rows; ++y) {
            paint_vector(corner + y * stride, colours, mask);
        }
    } else if (width <= short_row) {
        for (int y = 0; y < rows; ++y) {
            store_vector(corner + y * stride, colours);
            store_vector(corner + y * stride + width - vector_size, colours);
        }
    } else {
        for (int y = 0; y < rows; ++y) {
            std::fill_n(corner + y * stride, width, colour);
        }
    }
}

// How many pixels a circle has on each side of its middle, `dy` rows below it. A pixel belongs if
// its centre does: (x + 1/2)^2 + (dy + 1/2)^2 <= r^2, or in whole numbers x(x+1) + dy(dy+1) < r^2.
std::int64_t compute_half_width(std::int64_t radius, std::int64_t dy) {
    const std::int64_t remainder = std::max<std::int64_t>(radius * radius - dy * (dy + 1), 0);
    const auto x = static_cast<std::int64_t>(std::sqrt(static_cast<double>(remainder)));
    return x * (x + 1) < remainder ? x + 1 : x;
}

// The square roots would take half of a small circle's time, so they are taken only once.
inline std::int64_t get_half_width(int radius, std::int64_t dy) {
    static const auto table = [] {
        std::array<std::array<std::uint8_t, small_radius + 1>, small_radius + 1> widths{};
        for (int r = 0; r <= small_radius; ++r) {
            for (int row = 0; row < r; ++row) {
                widths[r][row] = static_cast<std::uint8_t>(compute_half_width(r, row));
            }
        }
        return widths;
    }();
    return radius <= small_radius ? table[radius][dy] : compute_half_width(radius, dy);
}

}  // namespace

Canvas::Canvas(int width, int height, Colour colour)
    : width_{width},
      height_{height},
      clip_{bounds()},
      margin_{std::ptrdiff_t{width} * octet_size + vector_size},
      pixels_(static_cast<std::size_t>(width) * height + 2 * margin_) {
    clear(colour);
}

Colour Canvas::find_highest_colour() const {
    // The margin after the last pixel is never painted, so a vector may hang over into it.
    PixelVector highest{};
    for (std::size_t index = 0; index < pixels().size(); index += vector_size) {
        const PixelVector colours = load_vector(pixels().data() + index);
        highest = colours > highest ? colours : highest;
    }
    return std::ranges::max(std::bit_cast<std::array<Colour, vector_size>>(highest));
}

void Canvas::clear(Colour colour) {
    std::fill(pixels_.begin() + margin_, pixels_.end() - margin_, colour);
}

void Canvas::pixel(int x, int y, Colour colour) {
    if (x >= clip_.x && x < clip_.x + clip_.w && y >= clip_.y && y < clip_.y + clip_.h) {
        pixels_[index_of(x, y)] = colour;
    }
}

// One pixel for each step along the longer axis, with the other axis rounded to the nearest.
void Canvas::line(Point from, Point to, Colour colour) {
    const std::int64_t dx = std::int64_t{to.x} - from.x;
    const std::int64_t dy = std::int64_t{to.y} - from.y;
    const std::int64_t steps = std::max({std::abs(dx), std::abs(dy), std::int64_t{1}});
    const auto along = [steps](int start, std::int64_t whole, std::uint64_t step) {
        const auto part = static_cast<std::int64_t>((std::abs(whole) * step + steps / 2) / steps);
        return static_cast<int>(whole < 0 ? start - part : start + part);
    };

    // A line from far away takes only the steps that may be on the canvas.
    const std::int64_t distance = std::abs(std::int64_t{steps == std::abs(dx) ? from.x : from.y});
    const int reach = std::max(width_, height_);
    const std::int64_t last = std::min(distance + reach, steps);
    for (std::int64_t step = std::max<std::int64_t>(distance - reach, 0); step <= last; ++step) {
        pixel(along(from.x, dx, step), along(from.y, dy, step), colour);
    }
}

void Canvas::fill(Rect box, Colour colour) {
    const Rect visible = overlap_of(box, clip_);
    if (visible.w > 0 && visible.h > 0) {
        fill_rows(&pixels_[index_of(visible.x, visible.y)], visible.w, visible.h, width_, colour);
    }
}

void Canvas::outline(Rect box, Colour colour) {
    if (!is_hit(box, clip_)) {
        return;
    }
    // Trimmed to just outside the clip, so that the far sides of a huge box cannot overflow.
    const Rect near = overlap_of(box, shrunk(clip_, -1));
    fill(Rect{near.x, near.y, near.w, 1}, colour);
    fill(Rect{near.x, near.y + near.h - 1, near.w, 1}, colour);
    fill(Rect{near.x, near.y, 1, near.h}, colour);
    fill(Rect{near.x + near.w - 1, near.y, 1, near.h}, colour);
}

// Calls draw(span, dy, half_width) for the rows of a circle's lower half that may be visible.
// span(left, right) fills that part of the row and of its mirror image, counted from the middle.
template <class Draw>
void Canvas::for_each_row_pair(Circle circle, Colour colour, Draw draw) {
    const Edges clip = edges_of(clip_);
    const std::ptrdiff_t stride = width_;
    Colour* const origin = &pixels_[margin_];
    const auto nearest = std::max({clip.top - circle.y, circle.y - clip.bottom, std::int64_t{0}});
    const auto furthest = std::max(clip.bottom - circle.y, circle.y - clip.top);

    for (std::int64_t dy = nearest; dy < std::min<std::int64_t>(furthest, circle.r); ++dy) {
        // If one of the two rows is clipped, the other is simply drawn twice.
        const std::int64_t above = circle.y - dy - 1;
        const std::int64_t below = circle.y + dy;
        const std::int64_t first = above >= clip.top ? above : below;
        const std::int64_t second = below < clip.bottom ? below : above;
        const auto span = [&](std::int64_t from, std::int64_t to) {
            const std::int64_t left = std::max(circle.x + from, clip.left);
            const std::int64_t width = std::min(circle.x + to, clip.right) - left;
            if (width > 0) {
                fill_rows(origin + first * stride + left, static_cast<int>(width), 2,
                          (second - first) * stride, colour);
            }
        };
        draw(span, dy, get_half_width(circle.r, dy));
    }
}

void Canvas::fill(Circle circle, Colour colour) {
    for_each_row_pair(circle, colour, [](auto span, std::int64_t /*dy*/, std::int64_t half_width) {
        span(-half_width, half_width);
    });
}

// Each row draws its two ends, and whatever the next row outward leaves uncovered.
void Canvas::outline(Circle circle, Colour colour) {
    for_each_row_pair(circle, colour, [circle](auto span, std::int64_t dy, std::int64_t outer) {
        const std::int64_t inner = std::min(get_half_width(circle.r, dy + 1), outer - 1);
        span(-outer, -inner);
        span(inner, outer);
    });
}

void Canvas::copy(const Canvas& source, Rect area, Point to) {
    assert(&source != this);
    const std::int64_t dx = std::int64_t{to.x} - area.x;
    const std::int64_t dy = std::int64_t{to.y} - area.y;
    const Edges requested = edges_of(overlap_of({to.x, to.y, area.w, area.h}, clip_));
    const Edges visible{std::max(requested.left, dx), std::max(requested.top, dy),
                        std::min(requested.right, dx + source.width_),
                        std::min(requested.bottom, dy + source.height_)};
    if (!visible.has_area()) {
        return;
    }
    const Colour* const from =
        &source.pixels_[source.index_of(visible.left - dx, visible.top - dy)];
    Colour* const corner = &pixels_[index_of(visible.left, visible.top)];

    // Whole rows lie end to end, so a backdrop is copied in one piece.
    const std::int64_t width = visible.right - visible.left;
    const std::int64_t height = visible.bottom - visible.top;
    if (width == width_ && width == source.width_) {
        std::copy_n(from, width * height, corner);
        return;
    }
    for (std::int64_t y = 0; y < height; ++y) {
        std::copy_n(from + y * source.width_, width, corner + y * width_);
    }
}

}  // namespace engine
