// is_hit against oracles that share none of its inequalities.
#include "engine/core/collision.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <vector>

#include "engine/core/geometry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/counterexample.hpp"

using engine::Circle;
using engine::is_hit;
using engine::Rect;

static_assert(is_hit(Rect{0, 0, 100, 100}, Rect{50, 50, 100, 100}));
static_assert(is_hit(Rect{0, 0, 100, 100}, Rect{10, 10, 20, 20}));
static_assert(is_hit(Rect{0, 0, 10, 10}, Rect{9, 9, 10, 10}));
static_assert(is_hit(Circle{0, 0, 5}, Circle{3, 4, 5}));
static_assert(is_hit(Rect{0, 0, 10, 10}, Circle{13, 13, 5}));
static_assert(!is_hit(Circle{13, 14, 5}, Rect{0, 0, 10, 10}));

namespace {

// The oracle: a box is the set of pixels that it paints, and boxes hit if they share one.
constexpr int grid = 32;
constexpr int origin = 12;
using Pixels = std::bitset<std::size_t{grid} * grid>;

Pixels paint_box(Rect box, int inset) {
    Pixels pixels;
    for (int row = 0; row < box.h; ++row) {
        for (int column = 0; column < box.w; ++column) {
            pixels.set((origin + box.y + row) * grid + origin + box.x + column);
        }
    }
    // An inset peels a layer of pixels off every side, and a negative one adds a layer.
    for (int layer = 0; layer < std::abs(inset); ++layer) {
        for (const int step : {1, grid}) {
            pixels = inset > 0 ? pixels & (pixels << step) & (pixels >> step)
                               : pixels | (pixels << step) | (pixels >> step);
        }
    }
    return pixels;
}

constexpr int max_x = 152;
constexpr int max_y = 112;

// For two 8x8 boxes, by the offset of the second from the first.
class SharedPixelTable {
public:
    explicit SharedPixelTable(int inset) {
        // Boxes further apart than this cannot reach each other.
        for (int dy = -origin; dy <= origin; ++dy) {
            for (int dx = -origin; dx <= origin; ++dx) {
                const bool shares =
                    (paint_box({0, 0, 8, 8}, inset) & paint_box({dx, dy, 8, 8}, inset)).any();
                rows_[max_y + dy][max_x + dx] = shares;
                offsets_that_hit += shares ? 1 : 0;
            }
        }
    }

    // Indexed by the second box's x.
    const bool* get_row(Rect a, int b_y) const { return &rows_[max_y + b_y - a.y][max_x - a.x]; }

    int offsets_that_hit = 0;

private:
    std::vector<std::array<bool, 2 * max_x + 1>> rows_{2 * max_y + 1};
};

struct Tally {
    long long placements = 0;
    long long hits = 0;
    test::FirstCounterexample counterexample;
};

void check_all_positions(Rect a, int inset, const SharedPixelTable& oracle, Tally& tally) {
    for (int y = 0; y <= max_y; ++y) {
        const bool* const expected = oracle.get_row(a, y);
        int hits = 0;
        int disagreements = 0;
        for (int x = 0; x <= max_x; ++x) {
            const bool hit = is_hit(a, Rect{x, y, 8, 8}, inset);
            hits += static_cast<int>(hit);
            disagreements += static_cast<int>(hit != expected[x]);
        }
        tally.placements += max_x + 1;
        tally.hits += hits;
        // The loop above has no branch, so that it vectorises. This one finds the failing case.
        for (int x = 0; disagreements > 0 && x <= max_x; ++x) {
            const Rect b{x, y, 8, 8};
            tally.counterexample.compare_answers(a, b, is_hit(a, b, inset), expected[x]);
        }
    }
}

std::vector<Rect> list_all_rects(const std::vector<int>& coordinates,
                                 const std::vector<int>& sizes) {
    std::vector<Rect> rects;
    for (const int x : coordinates) {
        for (const int y : coordinates) {
            for (const int w : sizes) {
                for (const int h : sizes) {
                    rects.push_back({x, y, w, h});
                }
            }
        }
    }
    return rects;
}

std::vector<Circle> list_all_circles(const std::vector<int>& coordinates,
                                     const std::vector<int>& radii) {
    std::vector<Circle> circles;
    for (const int x : coordinates) {
        for (const int y : coordinates) {
            for (const int r : radii) {
                circles.push_back({x, y, r});
            }
        }
    }
    return circles;
}

const std::vector<int> extremes{INT_MIN, INT_MIN + 1, -1, 0, 1, 2, INT_MAX - 1, INT_MAX};

// Too large to paint, so this counts the shared pixels of one axis in 128 bits.
bool share_a_span(int a, int a_size, int b, int b_size, __int128_t inset) {
    const __int128_t first = std::max(a, b) + inset;
    const __int128_t last = std::min(__int128_t{a} + a_size, __int128_t{b} + b_size) - 1 - inset;
    return a_size > 0 && b_size > 0 && last - first + 1 > 0;
}

}  // namespace

TEST_CASE("Every placement of two 8x8 boxes on the canvas agrees with their shared pixels") {
    constexpr std::array offsets_that_hit{225, 121, 49, 9, 0};
    constexpr std::array placements_that_hit{3'669'721, 2'005'089, 824'961, 154'009, 0};
    const int inset = GENERATE(range(0, 5));
    CAPTURE(inset);

    const SharedPixelTable oracle{inset};
    Tally tally;
    for (int y = 0; y <= max_y; ++y) {
        for (int x = 0; x <= max_x; ++x) {
            check_all_positions({x, y, 8, 8}, inset, oracle, tally);
        }
    }
    CHECK(tally.placements == 298'909'521);
    CHECK(tally.counterexample.description == "");
    CHECK(tally.hits == placements_that_hit[inset]);
    CHECK(oracle.offsets_that_hit == offsets_that_hit[inset]);
}

TEST_CASE("Every pair of small boxes agrees with their shared pixels - empty ones included") {
    const int inset = GENERATE(range(-2, 3));
    CAPTURE(inset);
    const std::vector<Rect> rects = list_all_rects({-2, -1, 0, 1, 2}, {-2, -1, 0, 1, 2, 3, 4, 5});
    std::vector<Pixels> pixels(rects.size());
    std::ranges::transform(rects, pixels.begin(), [&](Rect box) { return paint_box(box, inset); });

    test::FirstCounterexample counterexample;
    for (std::size_t a = 0; a < rects.size(); ++a) {
        for (std::size_t b = 0; b < rects.size(); ++b) {
            counterexample.compare_answers(rects[a], rects[b], is_hit(rects[a], rects[b], inset),
                                           (pixels[a] & pixels[b]).any());
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("Boxes at the extremes of int neither overflow nor depend on their order") {
    const int inset = GENERATE(INT_MIN, -1, 0, 1, INT_MAX / 2, INT_MAX);
    CAPTURE(inset);
    const std::vector<Rect> rects =
        list_all_rects({INT_MIN, -1, 0, INT_MAX - 1, INT_MAX}, {INT_MIN, 0, 1, 3, INT_MAX});
    test::FirstCounterexample counterexample;
    for (const Rect a : rects) {
        for (const Rect b : rects) {
            const bool expected =
                share_a_span(a.x, a.w, b.x, b.w, inset) && share_a_span(a.y, a.h, b.y, b.h, inset);
            counterexample.compare_answers(a, b, is_hit(a, b, inset), expected);
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("Every pair of small circles agrees with the measured distance") {
    const std::vector<Circle> circles = list_all_circles(
        {-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6}, {-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8});
    test::FirstCounterexample counterexample;
    for (const Circle a : circles) {
        for (const Circle b : circles) {
            const double gap = std::hypot(a.x - b.x, a.y - b.y) - a.r - b.r;
            const bool expected = a.r > 0 && b.r > 0 && gap < -1e-9;
            counterexample.compare_answers(a, b, is_hit(a, b), expected);
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("Circles at the extremes of int agree with 128-bit arithmetic") {
    const auto squared = [](__int128_t length) { return length * length; };
    const std::vector<Circle> circles = list_all_circles(extremes, extremes);
    test::FirstCounterexample counterexample;
    for (const Circle a : circles) {
        for (const Circle b : circles) {
            const bool expected = a.r > 0 && b.r > 0 &&
                                  squared(__int128_t{a.x} - b.x) + squared(__int128_t{a.y} - b.y) <
                                      squared(__int128_t{a.r} + b.r);
            counterexample.compare_answers(a, b, is_hit(a, b), expected);
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("Every small box and circle agree with a search of the box's lattice points") {
    const auto contains_lattice_point = [](Circle circle, Rect box) {
        bool is_found = false;
        engine::for_each_pixel({box.x, box.y, box.w + 1, box.h + 1}, [&](engine::Point point) {
            is_found |= std::hypot(point.x - circle.x, point.y - circle.y) < circle.r - 1e-9;
        });
        return is_found && box.w > 0 && box.h > 0;
    };
    const std::vector<Circle> circles = list_all_circles(
        {-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {-1, 0, 1, 2, 3, 4, 5, 6});
    test::FirstCounterexample counterexample;
    for (const Rect box : list_all_rects({-1, 0}, {-1, 0, 1, 2, 3, 5})) {
        for (const Circle circle : circles) {
            const bool expected = contains_lattice_point(circle, box);
            counterexample.compare_answers(box, circle, is_hit(box, circle), expected);
            counterexample.compare_answers(circle, box, is_hit(circle, box), expected);
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("A box and a circle at the extremes of int agree with 128-bit arithmetic") {
    const auto compute_squared_gap = [](__int128_t centre, __int128_t start, __int128_t size) {
        const auto gap = std::max<__int128_t>({start - centre, centre - start - size, 0});
        return gap * gap;
    };
    const std::vector<Circle> circles = list_all_circles(extremes, extremes);
    test::FirstCounterexample counterexample;
    for (const Rect box : list_all_rects({INT_MIN, -1, 0, INT_MAX}, {INT_MIN, 0, 1, INT_MAX})) {
        for (const Circle circle : circles) {
            const bool expected = box.w > 0 && box.h > 0 && circle.r > 0 &&
                                  compute_squared_gap(circle.x, box.x, box.w) +
                                          compute_squared_gap(circle.y, box.y, box.h) <
                                      __int128_t{circle.r} * circle.r;
            counterexample.compare_answers(box, circle, is_hit(box, circle), expected);
        }
    }
    CHECK(counterexample.description == "");
}

TEST_CASE("Shapes of any two kinds can be tested") {
    using engine::Shape;
    const Shape box = Rect{0, 0, 10, 10};
    const Shape overlapping_circle = Circle{13, 13, 5};
    const Shape touching_circle = Circle{13, 14, 5};
    CHECK(is_hit(box, box));
    CHECK(is_hit(overlapping_circle, touching_circle));
    CHECK(is_hit(box, overlapping_circle));
    CHECK(is_hit(overlapping_circle, box));
    CHECK_FALSE(is_hit(box, touching_circle));
    CHECK_FALSE(is_hit(touching_circle, box));
}

TEST_CASE("Edges that only touch do not hit - and nor does a box in the same column") {
    CHECK_FALSE(is_hit(Rect{0, 0, 10, 10}, Rect{10, 0, 10, 10}));
    CHECK_FALSE(is_hit(Rect{0, 0, 10, 10}, Rect{0, 50, 10, 10}));
    CHECK_FALSE(is_hit(Circle{0, 0, 5}, Circle{6, 8, 5}));
}
