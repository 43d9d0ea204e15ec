// Do two shapes overlap? This header stands alone: copy it into your own game if you like.
// docs/hitboxes.md explains it with pictures.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace engine {

// A position or an offset, in pixels.
struct Point {
    int x, y;

    friend constexpr bool operator==(Point, Point) = default;
};

// The top-left corner and the size. y grows downward.
struct Rect {
    int x, y, w, h;

    friend constexpr bool operator==(Rect, Rect) = default;
};

// The centre and the radius.
struct Circle {
    int x, y, r;

    friend constexpr bool operator==(Circle, Circle) = default;
};

// The sides of a box. They are 64-bit because x + w can pass the largest int.
struct Edges {
    std::int64_t left, top, right, bottom;

    constexpr bool has_area() const { return left < right && top < bottom; }
};

constexpr Edges edges_of(Rect box, int inset = 0) {
    const std::int64_t x = box.x;
    const std::int64_t y = box.y;
    return {x + inset, y + inset, x + box.w - inset, y + box.h - inset};
}

// On one axis, two boxes overlap if both start before either ends. That holds the usual two
// inequalities, a.left < b.right and b.left < a.right, and also rejects a box with no width.
constexpr bool overlap_across(Edges a, Edges b) {
    return std::max(a.left, b.left) < std::min(a.right, b.right);
}

constexpr bool overlap_down(Edges a, Edges b) {
    return std::max(a.top, b.top) < std::min(a.bottom, b.bottom);
}

// `inset` moves every side of both boxes inward; a negative one grows them.
// Edges that only touch do not hit, and a box with no area hits nothing, even when grown.
constexpr bool is_hit(Rect a, Rect b, int inset = 0) {
    if (inset < 0 && !(edges_of(a).has_area() && edges_of(b).has_area())) {
        return false;
    }
    const Edges first = edges_of(a, inset);
    const Edges second = edges_of(b, inset);
    return overlap_across(first, second) && overlap_down(first, second);
}

// Whether the offset (dx, dy) is shorter than `length`. Comparing the squares needs no square
// root, so the answer is exact. Each argument must be within 2^32 - 1 of zero.
constexpr bool is_shorter_than(std::int64_t dx, std::int64_t dy, std::int64_t length) {
    const auto square = [](std::int64_t value) {
        const auto magnitude = static_cast<std::uint64_t>(value < 0 ? -value : value);
        return magnitude * magnitude;
    };
    // This is dx^2 + dy^2 < length^2, arranged so that the sum cannot overflow.
    return square(dx) < square(length) && square(dy) < square(length) - square(dx);
}

// Circles hit when their centres are closer than the sum of their radii.
constexpr bool is_hit(Circle a, Circle b) {
    return a.r > 0 && b.r > 0 &&
           is_shorter_than(std::int64_t{a.x} - b.x, std::int64_t{a.y} - b.y,
                           std::int64_t{a.r} + b.r);
}

// A box hits a circle when the box's nearest point is closer to the centre than the radius.
// Clamping the centre to the box gives that point.
constexpr bool is_hit(Rect box, Circle circle) {
    const Edges edges = edges_of(box);
    if (!edges.has_area() || circle.r <= 0) {
        return false;
    }
    const auto nearest_x = std::clamp<std::int64_t>(circle.x, edges.left, edges.right);
    const auto nearest_y = std::clamp<std::int64_t>(circle.y, edges.top, edges.bottom);
    return is_shorter_than(nearest_x - circle.x, nearest_y - circle.y, circle.r);
}

constexpr bool is_hit(Circle circle, Rect box) {
    return is_hit(box, circle);
}

// The shortest move of `mover` along one axis that ends its hit with `solid`, or {0, 0} if they
// do not hit. Of equally short moves it prefers up, then down, then left.
constexpr Point compute_separation(Rect mover, Rect solid) {
    if (!is_hit(mover, solid)) {
        return {0, 0};
    }
    const Edges a = edges_of(mover);
    const Edges b = edges_of(solid);
    const std::int64_t up = a.bottom - b.top;
    const std::int64_t down = b.bottom - a.top;
    const std::int64_t left = a.right - b.left;
    const std::int64_t right = b.right - a.left;

    // up + down is the sum of two heights, so the shortest distance always fits an int.
    const int distance = static_cast<int>(std::min({up, down, left, right}));
    if (distance == up || distance == down) {
        return {0, distance == up ? -distance : distance};
    }
    return {distance == left ? -distance : distance, 0};
}

// An exact fraction of a move. The denominator is above 0.
struct Fraction {
    std::int64_t numerator, denominator;

    friend constexpr bool operator<(Fraction a, Fraction b) {
        return a.numerator * b.denominator < b.numerator * a.denominator;
    }
};

// The part of a move during which two boxes overlap on one axis. It is empty unless begin < end.
struct Interval {
    Fraction begin, end;
};

// On one axis, the boxes overlap while the mover's offset is strictly between `low` and `high`.
// The offset goes from 0 to `move`.
constexpr Interval compute_overlap_interval(std::int64_t low, std::int64_t high,
                                            std::int64_t move) {
    if (move == 0) {
        return {.begin = {0, 1}, .end = {low < 0 && 0 < high ? 1 : 0, 1}};
    }
    const std::int64_t distance = move > 0 ? move : -move;
    const auto to_fraction = [distance](std::int64_t offset) {
        return Fraction{std::clamp<std::int64_t>(offset, 0, distance), distance};
    };
    return {.begin = to_fraction(move > 0 ? low : -high),
            .end = to_fraction(move > 0 ? high : -low)};
}

// The hit begins at numerator / denominator of the move. The denominator is above 0.
struct SweepHit {
    std::int64_t numerator, denominator;
    Point normal;  // Points out of the solid's side: {0, -1} for its top, {-1, 0} for its left.
};

// Whether `mover` hits `solid` anywhere along the move (dx, dy), however fast it is. If they hit
// at the start, the fraction is 0 and the normal has the direction of compute_separation. A
// corner that meets a corner gives a vertical normal.
constexpr std::optional<SweepHit> sweep_rect(Rect mover, int dx, int dy, Rect solid) {
    const auto get_sign = [](int value) { return std::clamp(value, -1, 1); };
    if (is_hit(mover, solid)) {
        const Point separation = compute_separation(mover, solid);
        return SweepHit{0, 1, {get_sign(separation.x), get_sign(separation.y)}};
    }
    const Edges a = edges_of(mover);
    const Edges b = edges_of(solid);
    const Interval x = compute_overlap_interval(b.left - a.right, b.right - a.left, dx);
    const Interval y = compute_overlap_interval(b.top - a.bottom, b.bottom - a.top, dy);

    // The same rule as is_hit, applied to time: both intervals begin before either ends.
    const Fraction begin = std::max(x.begin, y.begin);
    if (!a.has_area() || !b.has_area() || !(begin < std::min(x.end, y.end))) {
        return std::nullopt;
    }
    // The contact is on the axis that is the last to overlap.
    const bool is_side_contact = overlap_down(a, b) || y.begin < x.begin;
    return SweepHit{begin.numerator, begin.denominator,
                    is_side_contact ? Point{-get_sign(dx), 0} : Point{0, -get_sign(dy)}};
}

}  // namespace engine
