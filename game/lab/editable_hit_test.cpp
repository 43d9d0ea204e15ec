#include "game/lab/editable_hit_test.hpp"

#include "engine/core/text.hpp"

namespace game {

using namespace engine;

// Inequalities 0 and 1 are for x, and 2 and 3 for y. In the odd ones, a and b change roles.
bool EditableHitTest::evaluate_inequality(int index, Rect a, Rect b) const {
    const Rect first = index % 2 == 0 ? a : b;
    const Rect second = index % 2 == 0 ? b : a;
    const Rect sized = swaps_sizes ? first : second;
    const int start = index < 2 ? first.x : first.y;
    const int end = index < 2 ? second.x + sized.w : second.y + sized.h;
    return comparisons[index] == Comparison::less_or_equal ? start <= end : start < end;
}

bool EditableHitTest::test_boxes(Rect a, Rect b) const {
    bool is_any_true = false;
    bool are_all_true = true;
    for (int index = 0; index < inequality_count; ++index) {
        if (comparisons[index] != Comparison::dropped) {
            const bool is_true = evaluate_inequality(index, a, b);
            is_any_true = is_any_true || is_true;
            are_all_true = are_all_true && is_true;
        }
    }
    return joins_with_or ? is_any_true : are_all_true;
}

std::string EditableHitTest::format_inequality(int index) const {
    const std::string_view first = index % 2 == 0 ? "A." : "B.";
    const std::string_view second = index % 2 == 0 ? "B." : "A.";
    const char axis = index < 2 ? 'x' : 'y';
    return concat(first, axis, comparisons[index] == Comparison::less_or_equal ? " <= " : " < ",
                  second, axis, " + ", swaps_sizes ? first : second, index < 2 ? 'w' : 'h');
}

}  // namespace game
