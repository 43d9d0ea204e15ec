// The ship, the meteors and the stars: their sizes, and how they move.
#pragma once

#include <algorithm>
#include <array>

#include "engine/core/geometry.hpp"
#include "engine/core/input.hpp"

namespace game::meteors {

// Speeds are in steps a tick. Whole numbers give the same game on every compiler.
inline constexpr int steps_per_pixel = 16;

inline constexpr int ship_size = 12;
inline constexpr int ship_speed = 24;
inline constexpr engine::Point ship_start{74, 96};
inline constexpr int ship_min_y = 10;  // below the HUD, and clear of whatever has just appeared
inline constexpr int star_size = 9;

// From the corner of the ship's box. A triangle is widest low down, so its circle sits there.
// It is the largest at which the pictures overlap at every hit: a test tries every offset.
inline constexpr engine::Circle ship_circle{6, 8, 4};

enum class MeteorKind { pebble, rock, boulder, giant, fireball };

// In the order of MeteorKind. All are even, so that a circle can fill the box from side to side.
inline constexpr std::array meteor_sizes{8, 12, 16, 24, 10};

constexpr int size_of(MeteorKind kind) {
    return meteor_sizes[static_cast<std::size_t>(kind)];
}

constexpr engine::Point in_steps(engine::Point pixels) {
    return {pixels.x * steps_per_pixel, pixels.y * steps_per_pixel};
}

constexpr engine::Rect square_at(engine::Point steps, int size) {
    return {engine::divide_down(steps.x, steps_per_pixel),
            engine::divide_down(steps.y, steps_per_pixel), size, size};
}

class Ship {
public:
    explicit Ship(engine::Point corner = ship_start) : at_{in_steps(corner)} {}

    void fly(engine::Input input) {
        constexpr engine::Point least = in_steps({0, ship_min_y});
        constexpr engine::Point most =
            in_steps({engine::screen_width - ship_size, engine::screen_height - ship_size});
        at_.x = std::clamp(at_.x + input.dx() * ship_speed, least.x, most.x);
        at_.y = std::clamp(at_.y + input.dy() * ship_speed, least.y, most.y);
        lean_ = input.dx();
    }

    engine::Rect box() const { return square_at(at_, ship_size); }
    int lean() const { return lean_; }  // -1 to the left, 1 to the right

private:
    engine::Point at_;
    int lean_ = 0;
};

// A square that keeps to a straight line.
class Falling {
public:
    Falling(engine::Point corner, int size, engine::Point velocity)
        : at_{in_steps(corner)}, velocity_{velocity}, size_{size} {}

    void fall() { at_ = {at_.x + velocity_.x, at_.y + velocity_.y}; }

    engine::Rect box() const { return square_at(at_, size_); }
    engine::Point velocity() const { return velocity_; }
    bool has_left() const { return box().y >= engine::screen_height; }

private:
    engine::Point at_;
    engine::Point velocity_;
    int size_;
};

class Meteor : public Falling {
public:
    Meteor(MeteorKind kind, engine::Point corner, engine::Point velocity)
        : Falling{corner, size_of(kind), velocity}, kind_{kind} {}

    MeteorKind kind() const { return kind_; }

private:
    MeteorKind kind_;
};

class Star : public Falling {
public:
    Star(engine::Point corner, int speed) : Falling{corner, star_size, {0, speed}} {}
};

}  // namespace game::meteors
