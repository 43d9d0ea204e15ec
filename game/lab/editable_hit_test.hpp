#pragma once

#include <array>
#include <string>

#include "engine/core/collision.hpp"

namespace game {

// The four inequalities, with the mistakes that the player can put into them.
struct EditableHitTest {
    enum class Comparison { less, less_or_equal, dropped };
    static constexpr int inequality_count = 4;

    bool evaluate_inequality(int index, engine::Rect a, engine::Rect b) const;
    bool test_boxes(engine::Rect a, engine::Rect b) const;

    // For example "A.x < B.x + B.w".
    std::string format_inequality(int index) const;

    std::array<Comparison, inequality_count> comparisons{};
    bool joins_with_or = false;
    bool swaps_sizes = false;
};

}  // namespace game
