#include "game/midnight/street.hpp"

#include <set>

#include "game/midnight/boy.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::midnight;

namespace {

constexpr int largest_box_size = sack_tiers.back().box_size;

// Every position of the largest box, on even pixels, that he can walk to from the pavement.
std::vector<Rect> list_reachable_boxes(const Street& street) {
    std::vector<Rect> boxes;
    Canvas visited;
    const auto visit = [&](Rect box) {
        if (street.is_free(box) && visited.at(box.x, box.y) == colour::black) {
            visited.pixel(box.x, box.y, colour::white);
            boxes.push_back(box);
        }
    };
    visit({0, field.y, largest_box_size, largest_box_size});
    for (std::size_t next = 0; next < boxes.size();) {
        const Rect box = boxes[next++];
        for (const Point step : {Point{-2, 0}, {2, 0}, {0, -2}, {0, 2}}) {
            visit(moved(box, step));
        }
    }
    return boxes;
}

}  // namespace

TEST_CASE("The largest box reaches every porch and every candy without using a gap") {
    const int street_index = GENERATE(range(0, street_count));
    Random random{GENERATE(range(0U, 12U))};
    const Street street = generate_street(street_index, random);
    const std::vector<Rect> boxes = list_reachable_boxes(street);
    const auto is_reachable = [&](Rect target, int inset) {
        return std::ranges::any_of(boxes,
                                   [&](Rect box) { return is_hit(shrunk(box, inset), target); });
    };
    CHECK(std::ranges::all_of(street.porches, [&](Rect porch) { return is_reachable(porch, 0); }));

    int free_position_count = 0;
    for_each_pixel({0, 0, screen_width / 2, screen_height / 2}, [&](Point cell) {
        free_position_count += static_cast<int>(
            street.is_free({2 * cell.x, 2 * cell.y, largest_box_size, largest_box_size}));
    });
    CHECK(std::ssize(boxes) == free_position_count);

    const Rect boy{70, 34, 16, 16};
    for (int i = 0; i < 20; ++i) {
        const Rect candy = place_candy(street, boy, {}, random);
        REQUIRE(street.is_free(candy));
        REQUIRE_FALSE(is_hit(candy, shrunk(boy, -candy_clearance)));
        REQUIRE(is_reachable(shrunk(candy, candy_inset), boy_inset));
    }
}

TEST_CASE("Midnight's candy is uniform over the positions that are allowed") {
    Random random{5};
    const Street street{.hedges = {{40, 60, 80, 6}}};
    const Rect boy{0, 96, 16, 16};
    const auto get_bin = [](Rect box) { return box.x / 20 * 4 + (box.y - field.y) / 20; };
    std::array<int, 32> position_counts{};
    int total_position_count = 0;
    for_each_pixel({0, field.y, field.w - 7, field.h - 7}, [&](Point corner) {
        const Rect candy{corner.x, corner.y, 8, 8};
        if (!is_hit(candy, shrunk(boy, -12)) && !is_hit(candy, shrunk(street.hedges[0], -4))) {
            ++position_counts[get_bin(candy)];
            ++total_position_count;
        }
    });
    constexpr int sample_count = 20'000;
    std::array<int, 32> sample_counts{};
    for (int i = 0; i < sample_count; ++i) {
        ++sample_counts[get_bin(place_candy(street, boy, {}, random))];
    }
    double chi_squared = 0;
    for (std::size_t bin = 0; bin < sample_counts.size(); ++bin) {
        const double expected = 1.0 * sample_count * position_counts[bin] / total_position_count;
        const double error = sample_counts[bin] - expected;
        chi_squared += error * error / std::max(expected, 0.01);
    }
    CHECK(chi_squared < 60);  // about the 99.9th percentile for 30 degrees of freedom
}

TEST_CASE("The seed varies the hedges of every street after the first") {
    const int street_index = GENERATE(range(1, street_count));
    std::set<std::pair<int, int>> first_hedges;
    Random random{0};
    for (int i = 0; i < 40; ++i) {
        const Rect hedge = generate_street(street_index, random).hedges.front();
        first_hedges.emplace(hedge.x, hedge.y + hedge.h);
    }
    CHECK(first_hedges.size() >= 4);
}
