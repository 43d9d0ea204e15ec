// The cases on which a collision function is tested, and the oracle that answers them.
#pragma once

#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

struct CollisionCase {
    Rect a, b;
    bool is_hit_expected;
};

enum class CaseShapes { rectangles, squares };

// A small box has a width and a height from 1 to max_small_size, and an x and a y within
// max_small_coordinate of 0.
inline constexpr int max_small_size = 3;
inline constexpr int max_small_coordinate = 2;

constexpr bool covers_pixel(Rect box, Point pixel) {
    return pixel.x >= box.x && pixel.x - box.x < box.w && pixel.y >= box.y &&
           pixel.y - box.y < box.h;
}

// The oracle. It visits pixels and compares no two edges, so it cannot repeat a mistake in the
// four inequalities.
int count_shared_pixels(Rect a, Rect b);

// Every pair of small boxes, grouped by their sizes; then pairs of sprite-sized boxes, and the
// game's two 8x8 boxes, at every offset near contact. Every value fits in a signed byte.
std::vector<CollisionCase> make_collision_cases(CaseShapes shapes);

}  // namespace engine
