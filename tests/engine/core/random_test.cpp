#include "engine/core/random.hpp"

#include <vector>

#include "tests/support/catch.hpp"

namespace {

std::vector<int> draw_alternating_ranges(std::uint32_t seed) {
    engine::Random random{seed};
    std::vector<int> draws;
    for (int i = 0; i < 4; ++i) {
        draws.push_back(random.between(0, 152));
        draws.push_back(random.between(0, 112));
    }
    return draws;
}

}  // namespace

TEST_CASE("A seed gives the numbers of Python's randint") {
    CHECK(draw_alternating_ranges(0) == std::vector{98, 97, 107, 5, 66, 65, 124, 51});
    CHECK(draw_alternating_ranges(7) == std::vector{82, 19, 101, 83, 12, 9, 137, 12});
    CHECK(draw_alternating_ranges(4294967295) == std::vector{52, 27, 133, 37, 87, 48, 71, 45});
}

TEST_CASE("A copy of the generator draws the same numbers") {
    engine::Random original{3};
    original.between(0, 9);
    engine::Random copy = original;
    for (int i = 0; i < 1000; ++i) {
        REQUIRE(original.between(-5, 1000) == copy.between(-5, 1000));
    }
}
