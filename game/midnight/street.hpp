// The fixed parts of one street: its hedges and its porches.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/random.hpp"
#include "game/midnight/tuning.hpp"

namespace game::midnight {

inline constexpr int porch_count = 3;

struct Street {
    int index = 0;
    int scenery_seed = 0;  // varies the decoration only
    std::array<engine::Rect, porch_count> porches{};
    std::vector<engine::Rect> hedges{};  // walls and gravestones too

    const StreetRules& get_rules() const { return street_rules[index]; }

    // Whether `box` is inside the field and hits no hedge.
    bool is_free(engine::Rect box) const;
};

// Every part of the result can be reached by the largest box without using a gap.
Street generate_street(int index, engine::Random& random);

// Every position of a box of this `size` inside the field is equally likely.
engine::Rect roll_box(int size, engine::Random& random);

// Re-rolls until the candy is clear of `boy`, `other_candies` and the porches, and far enough from
// the hedges for the largest box to reach it.
engine::Rect place_candy(const Street& street, engine::Rect boy,
                         std::span<const engine::Rect> other_candies, engine::Random& random);

}  // namespace game::midnight
