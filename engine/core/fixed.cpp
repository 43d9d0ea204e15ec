#include "engine/core/fixed.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace engine {
namespace {

// The series below keep 30 fractional bits, so that their rounding errors vanish in a Fixed.
constexpr std::int64_t series_one = std::int64_t{1} << 30;
constexpr std::int64_t series_pi = 3'373'259'426;
constexpr std::int64_t raw_half_turn = 180 * Fixed::scale;

std::int64_t divide_to_nearest(std::int64_t dividend, std::int64_t divisor) {
    return (dividend + divisor / 2) / divisor;
}

// A vector's absolute components, shifted right until their squares can be added in 63 bits.
struct ReducedVector {
    std::int64_t x, y;
    int shift;
};

ReducedVector reduce_vector(Vector vector) {
    const std::int64_t x = std::abs(vector.x.get_raw());
    const std::int64_t y = std::abs(vector.y.get_raw());
    const int bit_count = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(x | y)));
    const int shift = std::max(bit_count - 31, 0);
    return {x >> shift, y >> shift, shift};
}

// Newton's method, from an estimate that is not below the root. Rounds down.
std::int64_t compute_square_root(std::int64_t square, std::int64_t estimate) {
    while (estimate > 0 && square / estimate < estimate) {
        estimate = (estimate + square / estimate) / 2;
    }
    return estimate;
}

}  // namespace

Fixed compute_sine(Fixed degrees) {
    const std::int64_t angle = std::abs(degrees.get_raw()) % (2 * raw_half_turn);
    const bool is_negative = (degrees < 0) != (angle >= raw_half_turn);
    const std::int64_t acute_angle =
        std::min(angle % raw_half_turn, raw_half_turn - angle % raw_half_turn);

    // The Taylor series: x - x^3/3! + x^5/5! - ...
    const std::int64_t radians = acute_angle * series_pi / raw_half_turn;
    const std::int64_t square = radians * radians / series_one;
    std::int64_t sum = 0;
    for (std::int64_t term = radians, power = 1; term != 0; power += 2) {
        sum += term;
        term = -term * square / series_one / ((power + 1) * (power + 2));
    }
    const Fixed sine = Fixed::from_raw(divide_to_nearest(sum, series_one / Fixed::scale));
    return is_negative ? -sine : sine;
}

Fixed compute_cosine(Fixed degrees) {
    return compute_sine(degrees + 90);
}

Vector make_vector(Fixed degrees, Fixed length) {
    return Vector{compute_cosine(degrees), compute_sine(degrees)} * length;
}

Fixed compute_angle(Vector vector) {
    const auto [x, y, shift] = reduce_vector(vector);
    if (x == 0 && y == 0) {
        return 0;
    }
    // Euler's series for the arctangent, of a ratio from 0 to 1.
    const std::int64_t ratio = std::min(x, y) * series_one / std::max(x, y);
    const std::int64_t first_term = ratio * series_one / (series_one + ratio * ratio / series_one);
    const std::int64_t factor = first_term * ratio / series_one;
    std::int64_t radians = 0;
    for (std::int64_t term = first_term, index = 2; term != 0; index += 2) {
        radians += term;
        term = term * factor / series_one * index / (index + 1);
    }
    Fixed angle = Fixed::from_raw(divide_to_nearest(radians * raw_half_turn, series_pi));
    angle = y > x ? 90 - angle : angle;
    angle = vector.x < 0 ? 180 - angle : angle;
    return vector.y < 0 && angle < 180 ? -angle : angle;
}

Fixed compute_length(Vector vector) {
    const auto [x, y, shift] = reduce_vector(vector);
    const std::int64_t estimate = std::max(x, y) + std::min(x, y) / 2;
    return Fixed::from_raw(compute_square_root(x * x + y * y, estimate) << shift);
}

Vector scale_to_length(Vector vector, Fixed length) {
    const Fixed current_length = compute_length(vector);
    return current_length == 0 ? vector : vector / current_length * length;
}

}  // namespace engine
