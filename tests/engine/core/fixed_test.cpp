#include "engine/core/fixed.hpp"

#include <climits>
#include <cmath>
#include <numbers>

#include "tests/support/catch.hpp"

using engine::Fixed;
using engine::Vector;

static_assert(Fixed{1.5} + 1.5 == 3);
static_assert(Fixed{1.5} * -3 == -4.5);
static_assert(Fixed{3} / 4 == 0.75);
static_assert(Fixed{0.1}.get_raw() == 6554 && Fixed{-0.1}.get_raw() == -6554);
static_assert(Fixed{-0.25} < 0 && Fixed{0.25} > 0);
static_assert(Fixed{1.75}.to_int() == 1 && Fixed{-0.25}.to_int() == -1);
static_assert(Fixed{INT_MAX}.to_int() == INT_MAX && Fixed{INT_MIN}.to_int() == INT_MIN);
static_assert(Fixed{40'000} * 40'000 / 40'000 == 40'000);
static_assert(2 * (Vector{1.5, 2} - Vector{1, 3}) / 4 == Vector{0.25, -0.5});
static_assert(engine::make_rect({-0.5, 2.5}, 3, 4) == engine::Rect{-1, 2, 3, 4});

namespace {

constexpr double degrees_per_radian = 180 / std::numbers::pi;

// In units of 1/65536.
double compute_fixed_error(Fixed actual, double expected) {
    return std::abs(static_cast<double>(actual.get_raw()) - expected * Fixed::scale);
}

}  // namespace

TEST_CASE("Friction stops a Fixed velocity in both directions on the same tick") {
    Vector velocity{3, -3};
    for (int tick = 0; tick < 200; ++tick) {
        velocity *= 0.9;
        REQUIRE(velocity.x == -velocity.y);
    }
    CHECK(velocity == Vector{});
}

TEST_CASE("Dividing a Fixed by zero throws") {
    CHECK_THROWS_AS(Fixed{1} / 0, std::domain_error);
}

TEST_CASE("Fixed sine and cosine agree with the standard library") {
    double largest_error = 0;
    for (int step = -8'000; step <= 8'000; ++step) {
        const Fixed degrees = Fixed{step} / 8;
        const double radians = step / 8.0 / degrees_per_radian;
        largest_error =
            std::max({largest_error, compute_fixed_error(compute_sine(degrees), std::sin(radians)),
                      compute_fixed_error(compute_cosine(degrees), std::cos(radians))});
    }
    CHECK(largest_error < 0.51);
    CHECK(engine::make_vector(90, 2) == Vector{0, 2});
    CHECK(engine::make_vector(-180, 2) == Vector{-2, 0});
    CHECK(engine::compute_sine(INT_MAX) == engine::compute_sine(INT_MAX % 360));
}

TEST_CASE("The angle and length of a Vector agree with the standard library") {
    const std::int64_t unit = GENERATE(1, 1'000, 65'536, 65'536'000);
    CAPTURE(unit);
    double largest_angle_error = 0;
    double largest_length_error = 0;
    for (int y = -30; y <= 30; ++y) {
        for (int x = -30; x <= 30; ++x) {
            const Vector vector{Fixed::from_raw(x * unit), Fixed::from_raw(y * unit)};
            const double angle = std::atan2(y, x) * degrees_per_radian;
            const double length = std::hypot(x, y) * static_cast<double>(unit) / Fixed::scale;
            largest_angle_error =
                std::max(largest_angle_error, compute_fixed_error(compute_angle(vector), angle));
            largest_length_error =
                std::max(largest_length_error, compute_fixed_error(compute_length(vector), length));
        }
    }
    CHECK(largest_angle_error < 1);
    CHECK(largest_length_error < 1);
}

TEST_CASE("Vectors at the extremes of int have an angle and a length") {
    CHECK(compute_angle(Vector{INT_MIN, INT_MIN}) == -135);
    CHECK(compute_angle(Vector{INT_MIN, Fixed::from_raw(-1)}) == 180);
    CHECK(compute_length(Vector{1'200'000'000, -1'600'000'000}) == 2'000'000'000);
    CHECK(compute_length(Vector{0, INT_MAX}) == INT_MAX);
}

TEST_CASE("scale_to_length keeps the direction of a Vector") {
    CHECK(scale_to_length(Vector{0, -7}, 1.5) == Vector{0, -1.5});
    const Vector scaled = scale_to_length(Vector{30, -40}, 10);
    CHECK(compute_fixed_error(scaled.x, 6) <= 10);
    CHECK(compute_fixed_error(scaled.y, -8) <= 10);
    CHECK(scale_to_length(Vector{}, 10) == Vector{});
}
