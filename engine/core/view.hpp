#pragma once

#include "engine/core/geometry.hpp"

namespace engine {

// Maps world units to canvas pixels.
struct View {
    Point camera{};  // the world point at the canvas's top-left corner
    int pixels = 1;  // this many canvas pixels...
    int units = 1;   // ...show this many world units

    constexpr int to_canvas(int length) const { return divide_down(length * pixels, units); }

    constexpr Point to_canvas(Point point) const {
        return {to_canvas(point.x - camera.x), to_canvas(point.y - camera.y)};
    }

    constexpr Rect to_canvas(Rect box) const {
        const Point near = to_canvas(corner_of(box));
        const Point far = to_canvas(Point{box.x + box.w, box.y + box.h});
        return {near.x, near.y, far.x - near.x, far.y - near.y};
    }

    constexpr Circle to_canvas(Circle circle) const {
        const Point centre = to_canvas(Point{circle.x, circle.y});
        return {centre.x, centre.y, to_canvas(circle.r)};
    }
};

}  // namespace engine
