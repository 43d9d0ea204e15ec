// compute_separation and sweep_rect against oracles that search instead of calculating.
#include <climits>
#include <vector>

#include "engine/core/collision.hpp"
#include "engine/core/geometry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/counterexample.hpp"

using engine::compute_separation;
using engine::Point;
using engine::Rect;
using engine::sweep_rect;

static_assert(compute_separation({0, 0, 8, 8}, {6, 1, 8, 8}) == Point{-2, 0});
static_assert(sweep_rect({0, 0, 2, 2}, 12, 0, {5, 0, 2, 2})->normal == Point{-1, 0});
static_assert(!sweep_rect({0, 0, 2, 2}, 3, 0, {5, 0, 2, 2}));

namespace {

// Calls visit(mover, solid) for every pair of sizes and every offset up to `max_offset`.
void for_each_box_pair(const std::vector<int>& sizes, int max_offset, auto visit) {
    const int offset_count = 2 * max_offset + 1;
    for (const int width : sizes) {
        for (const int height : sizes) {
            for (const Rect solid : {Rect{0, 0, 1, 1}, Rect{0, 0, 2, 3}, Rect{0, 0, 4, 1},
                                     Rect{0, 0, 0, 2}, Rect{0, 0, 2, -1}}) {
                engine::for_each_pixel(
                    {-max_offset, -max_offset, offset_count, offset_count},
                    [&](Point offset) { visit(Rect{offset.x, offset.y, width, height}, solid); });
            }
        }
    }
}

Point search_for_separation(Rect mover, Rect solid) {
    for (int distance = 0;; ++distance) {
        for (const Point move :
             {Point{0, -distance}, Point{0, distance}, Point{-distance, 0}, Point{distance, 0}}) {
            if (!is_hit(moved(mover, move), solid)) {
                return move;
            }
        }
    }
}

// With moves of up to 4 pixels, a hit begins and ends on a multiple of 1/12 of the move. So steps
// of 1/24 find every hit, one step after it begins.
constexpr int sweep_step_count = 24;

Rect scale_to_steps(Rect box) {
    return {box.x * sweep_step_count, box.y * sweep_step_count, box.w * sweep_step_count,
            box.h * sweep_step_count};
}

bool matches_sampled_sweep(Rect mover, Point move, Rect solid) {
    const auto actual = sweep_rect(mover, move.x, move.y, solid);
    const Rect scaled_solid = scale_to_steps(solid);
    Rect sample = scale_to_steps(mover);
    int step = 0;
    for (; step <= sweep_step_count && !is_hit(sample, scaled_solid); ++step) {
        sample = moved(sample, move);
    }
    if (step > sweep_step_count || !actual) {
        return step > sweep_step_count && !actual;
    }
    if (step == 0) {
        const Point separation = search_for_separation(mover, solid);
        return actual->numerator == 0 && actual->denominator > 0 &&
               actual->normal == Point{engine::sign(separation.x), engine::sign(separation.y)};
    }
    // The contact is vertical if undoing the last step's vertical part ends the hit.
    const Point expected_normal = is_hit(moved(sample, {0, -move.y}), scaled_solid)
                                      ? Point{-engine::sign(move.x), 0}
                                      : Point{0, -engine::sign(move.y)};
    return actual->denominator > 0 && actual->normal == expected_normal &&
           actual->numerator * sweep_step_count == (step - 1) * actual->denominator;
}

}  // namespace

TEST_CASE("The separation of every pair of small boxes is the first move that a search finds") {
    std::string counterexample;
    for_each_box_pair({-1, 0, 1, 2, 3, 4, 5, 6}, 7, [&](Rect mover, Rect solid) {
        if (counterexample.empty() &&
            compute_separation(mover, solid) != search_for_separation(mover, solid)) {
            counterexample = engine::concat("compute_separation(", test::format_shape(mover), ", ",
                                            test::format_shape(solid), ')');
        }
    });
    CHECK(counterexample == "");
}

TEST_CASE("A separation at the extremes of int does not overflow") {
    const Rect first_quadrant{0, 0, INT_MAX, INT_MAX};
    const Rect last_box{INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    CHECK(compute_separation(first_quadrant, first_quadrant) == Point{0, -INT_MAX});
    CHECK(compute_separation(last_box, last_box) == Point{0, -INT_MAX});
    CHECK(compute_separation(last_box, {2, 3, INT_MAX, INT_MAX}) == Point{2, 0});
    CHECK(compute_separation({INT_MIN, INT_MIN, INT_MAX, INT_MAX}, last_box) == Point{0, 0});
}

TEST_CASE("Every small sweep agrees with samples of the move") {
    std::string counterexample;
    for_each_box_pair({0, 1, 3}, 5, [&](Rect mover, Rect solid) {
        engine::for_each_pixel({-4, -4, 9, 9}, [&](Point move) {
            if (counterexample.empty() && !matches_sampled_sweep(mover, move, solid)) {
                counterexample =
                    engine::concat("sweep_rect(", test::format_shape(mover), ", ", move.x, ", ",
                                   move.y, ", ", test::format_shape(solid), ')');
            }
        });
    });
    CHECK(counterexample == "");
}

TEST_CASE("A sweep is exact at the extremes of int") {
    const int distance = GENERATE(1 << 29, INT_MAX);
    const Rect mover{-distance, -distance, 1, 1};

    const auto hit = sweep_rect(mover, distance, distance, {0, 0, distance, distance});
    REQUIRE(hit);
    CHECK(hit->numerator * distance == std::int64_t{distance - 1} * hit->denominator);
    CHECK(hit->normal == Point{0, -1});

    // The diagonal passes through the corner of the first box, and just inside the second.
    CHECK_FALSE(sweep_rect(mover, distance, distance, {-9, -11, 1, 1}));
    CHECK(sweep_rect(mover, distance, distance - 1, {-9, -11, 1, 1}));
    CHECK_FALSE(sweep_rect(mover, INT_MIN, INT_MIN, {INT_MAX, INT_MAX, INT_MAX, INT_MAX}));
    CHECK(sweep_rect({0, 0, 1, 1}, INT_MIN, 0, {INT_MIN, 0, 1, 1}));
}
