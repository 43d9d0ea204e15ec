// Small helpers for screen-sized shapes. Unlike is_hit, most assume that sums fit in an int.
#pragma once

#include <algorithm>
#include <cstdint>
#include <variant>

#include "engine/core/collision.hpp"

namespace engine {

inline constexpr int screen_width = 160;
inline constexpr int screen_height = 120;
inline constexpr Rect whole_screen{0, 0, screen_width, screen_height};

struct Size {
    int w, h;
    friend constexpr bool operator==(Size, Size) = default;
};

using Shape = std::variant<Rect, Circle>;

constexpr int sign(int number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

// Rounds down where `/` rounds toward zero, which would make things jump as they cross an edge.
constexpr int divide_down(int number, int positive_divisor) {
    return number / positive_divisor - static_cast<int>(number % positive_divisor < 0);
}

constexpr Point corner_of(Rect box) {
    return {box.x, box.y};
}

constexpr Point centre_of(Rect box) {
    return {box.x + box.w / 2, box.y + box.h / 2};
}

constexpr Rect moved(Rect box, Point by) {
    return {box.x + by.x, box.y + by.y, box.w, box.h};
}

constexpr Rect shrunk(Rect box, int inset) {
    return {box.x + inset, box.y + inset, box.w - 2 * inset, box.h - 2 * inset};
}

constexpr Circle moved(Circle circle, Point by) {
    return {circle.x + by.x, circle.y + by.y, circle.r};
}

constexpr Circle shrunk(Circle circle, int inset) {
    return {circle.x, circle.y, circle.r - inset};
}

// What two boxes share; its width or height is 0 if they share nothing. Safe for every int.
constexpr Rect overlap_of(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const std::int64_t right = std::min(edges_of(a).right, edges_of(b).right);
    const std::int64_t bottom = std::min(edges_of(a).bottom, edges_of(b).bottom);
    return {x, y, static_cast<int>(std::max<std::int64_t>(right - x, 0)),
            static_cast<int>(std::max<std::int64_t>(bottom - y, 0))};
}

constexpr bool is_hit(const Shape& a, const Shape& b) {
    return std::visit([](auto first, auto second) { return is_hit(first, second); }, a, b);
}

template <class Visit>
void for_each_pixel(Rect area, Visit visit) {
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x; x < area.x + area.w; ++x) {
            visit(Point{x, y});
        }
    }
}

}  // namespace engine
