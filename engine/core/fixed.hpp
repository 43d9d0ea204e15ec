// Sub-pixel positions, velocities and angles. They use only integer arithmetic, so a replay gives
// the same result on every host. docs/hitboxes.md has an example.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <stdexcept>

#include "engine/core/collision.hpp"

namespace engine {

// A fixed-point number with the range of an int and a resolution of 1/65536: `Fixed speed = 1.5`.
// Products and quotients are rounded toward zero, so mirrored motion stays mirrored.
class Fixed {
public:
    static constexpr std::int64_t scale = 65536;

    constexpr Fixed() = default;
    constexpr Fixed(std::integral auto value) : raw_{static_cast<std::int64_t>(value) * scale} {}
    // Only a constant converts, because a double computed at run time can differ between hosts.
    consteval Fixed(double value)
        : raw_{(static_cast<std::int64_t>(value * 2 * scale) + (value < 0 ? -1 : 1)) / 2} {}

    // The raw value is the number multiplied by `scale`.
    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed number;
        number.raw_ = raw;
        return number;
    }
    constexpr std::int64_t get_raw() const { return raw_; }

    // Rounds down, so that every pixel covers an equal range of positions.
    constexpr int to_int() const { return static_cast<int>(raw_ >> 16); }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw_); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(a.raw_ * b.raw_ / scale); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        if (b.raw_ == 0) {
            throw std::domain_error{"division of a Fixed by zero"};
        }
        return from_raw(a.raw_ * scale / b.raw_);
    }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
    constexpr Fixed& operator/=(Fixed other) { return *this = *this / other; }

private:
    std::int64_t raw_ = 0;
};

// A position or a velocity. y grows downward.
struct Vector {
    Fixed x, y;

    constexpr Point to_point() const { return {x.to_int(), y.to_int()}; }

    friend constexpr bool operator==(Vector, Vector) = default;
    friend constexpr Vector operator-(Vector a) { return {-a.x, -a.y}; }
    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vector operator*(Vector a, Fixed b) { return {a.x * b, a.y * b}; }
    friend constexpr Vector operator*(Fixed a, Vector b) { return b * a; }
    friend constexpr Vector operator/(Vector a, Fixed b) { return {a.x / b, a.y / b}; }
    constexpr Vector& operator+=(Vector other) { return *this = *this + other; }
    constexpr Vector& operator-=(Vector other) { return *this = *this - other; }
    constexpr Vector& operator*=(Fixed factor) { return *this = *this * factor; }
    constexpr Vector& operator/=(Fixed divisor) { return *this = *this / divisor; }
};

constexpr Vector to_vector(Point point) {
    return {point.x, point.y};
}

// The box whose top-left corner is the pixel that contains `position`.
constexpr Rect make_rect(Vector position, int width, int height) {
    return {position.x.to_int(), position.y.to_int(), width, height};
}

// Angles are in degrees. 0 points right, and 90 points down.
Fixed compute_sine(Fixed degrees);
Fixed compute_cosine(Fixed degrees);
Vector make_vector(Fixed degrees, Fixed length);

// atan2(vector.y, vector.x): above -180 and up to 180. The zero vector gives 0.
Fixed compute_angle(Vector vector);

Fixed compute_length(Vector vector);

// The vector with the same direction and the given `length`. The zero vector stays zero.
Vector scale_to_length(Vector vector, Fixed length);

}  // namespace engine
