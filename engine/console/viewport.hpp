#pragma once

#include "engine/core/geometry.hpp"

namespace engine {

enum class Scaling { whole, fit };

// Where the screen goes in a window: centred, in proportion, and as large as the scaling allows.
// Whole-number scaling keeps every pixel the same size.
constexpr Rect compute_viewport(int width, int height, Scaling scaling) {
    const int whole = std::min(width / screen_width, height / screen_height);
    const int w = scaling == Scaling::whole && whole > 0
                      ? whole * screen_width
                      : std::min(width, height * screen_width / screen_height);
    const int h = w * screen_height / screen_width;
    return {(width - w) / 2, (height - h) / 2, w, h};
}

// The pixel of the screen that lies under a pixel of the window, or one outside it for the border.
constexpr Point to_screen_pixel(Point in_window, Rect viewport) {
    if (in_window.x < viewport.x || in_window.y < viewport.y || viewport.h == 0) {
        return {-1, -1};
    }
    return {(in_window.x - viewport.x) * screen_width / viewport.w,
            (in_window.y - viewport.y) * screen_height / viewport.h};
}

}  // namespace engine
