#include "engine/audit/offset_map.hpp"

#include <algorithm>
#include <array>

namespace engine {

namespace {

constexpr std::array<Colour, 4> verdict_colours{colour::grey, colour::teal, colour::yellow,
                                                colour::sky};

// Smaller squares have no room for a shape, and go by brightness alone.
constexpr int min_shape_size = 3;
constexpr std::array<Colour, 4> flat_colours{colour::black, colour::teal, colour::yellow,
                                             colour::blue};

// A gap between squares makes them easy to count, but would dim small ones.
constexpr int min_spaced_size = 8;
constexpr int max_gap = 2;

// A true hit is a solid block, a phantom a bright cross, and a miss a ring, or a dot if small.
void draw_square(Canvas& canvas, Point corner, int cell_size, Verdict verdict) {
    const Rect square{corner.x, corner.y, cell_size, cell_size};
    if (cell_size < min_shape_size) {
        canvas.fill(square, flat_colours[static_cast<int>(verdict)]);
        return;
    }
    const int gap = std::min(cell_size / min_spaced_size, max_gap);
    const int size = cell_size - gap;
    const Rect shape{corner.x, corner.y, size, size};
    const int arm = size / 3;
    const Rect middle = shrunk(shape, arm);
    const Colour ink = get_verdict_colour(verdict);

    canvas.fill(square, colour::black);
    switch (verdict) {
        case Verdict::clear: canvas.fill(shrunk(middle, middle.w / 3), colour::navy); break;
        case Verdict::true_hit: canvas.fill(shape, ink); break;
        case Verdict::phantom:
            canvas.fill(Rect{shape.x, middle.y, size, middle.h}, ink);
            canvas.fill(Rect{middle.x, shape.y, middle.w, size}, ink);
            break;
        case Verdict::miss:
            canvas.fill(shape, colour::navy);
            canvas.fill(shrunk(shape, std::max(size / 5, 1)), ink);
            canvas.fill(shrunk(shape, std::max(size / 3, 2)), colour::navy);
            break;
    }
}

}  // namespace

void draw_offset_map(Canvas& canvas, Point corner, int cell_size, const OverlapMap& map,
                     BoxPair boxes) {
    draw_offset_map(canvas, corner, cell_size, map,
                    [&](Point offset) { return verdict_at(map, boxes, offset); });
}

void draw_offset_map(Canvas& canvas, Point corner, int cell_size, const OverlapMap& map,
                     const std::function<Verdict(Point)>& judge) {
    const Rect offsets = map.offsets();
    for (int y = offsets.y; y < offsets.y + offsets.h; ++y) {
        for (int x = offsets.x; x < offsets.x + offsets.w; ++x) {
            draw_square(canvas, corner_of(square_of_offset(corner, cell_size, map, {x, y})),
                        cell_size, judge({x, y}));
        }
    }
}

Rect square_of_offset(Point corner, int cell_size, const OverlapMap& map, Point offset) {
    return {corner.x + (offset.x - map.offsets().x) * cell_size,
            corner.y + (offset.y - map.offsets().y) * cell_size, cell_size, cell_size};
}

void draw_swatch(Canvas& canvas, Rect area, int cell_size, Verdict verdict) {
    for (int y = 0; y + cell_size <= area.h; y += cell_size) {
        for (int x = 0; x + cell_size <= area.w; x += cell_size) {
            draw_square(canvas, {area.x + x, area.y + y}, cell_size, verdict);
        }
    }
}

Colour get_verdict_colour(Verdict verdict) {
    return verdict_colours[static_cast<int>(verdict)];
}

}  // namespace engine
