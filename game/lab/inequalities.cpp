#include "game/lab/inequalities.hpp"

#include "engine/console/render/boxes.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace game {

using namespace engine;

namespace {

constexpr int formula_x = 3;
constexpr int operands_x = 104;
constexpr int truth_value_x = 130;

void draw_comparison(Canvas& canvas, std::string_view formula, std::int64_t left_operand,
                     std::int64_t right_operand, int y) {
    const bool is_true = left_operand < right_operand;
    draw_formula(canvas, formula, {formula_x, y});
    draw_right_aligned(canvas, concat(left_operand), operands_x - 4, y, colour::white);
    canvas.text(concat("< ", right_operand), operands_x, y, colour::white);
    canvas.text(is_true ? "✓ true" : "✗ false", truth_value_x, y,
                is_true ? colour::white : colour::orange);
}

}  // namespace

void draw_formula(Canvas& canvas, std::string_view formula, Point corner) {
    int x = corner.x;
    for (const std::string_view word : split_words(formula)) {
        Colour word_colour = colour::white;
        if (word.starts_with("A.") || word.starts_with("B.")) {
            word_colour = get_role_colour(word.front() == 'A' ? Role::player : Role::hazard);
        }
        canvas.text(word, x, corner.y, word_colour);
        x += text_width(word) + 4;
    }
}

void draw_inequalities(Canvas& canvas, int y, Rect a, Rect b) {
    const Edges first = edges_of(a);
    const Edges second = edges_of(b);
    draw_comparison(canvas, "A.left < B.right", first.left, second.right, y);
    draw_comparison(canvas, "B.left < A.right", second.left, first.right, y + line_height);
    draw_comparison(canvas, "A.top < B.bottom", first.top, second.bottom, y + 2 * line_height);
    draw_comparison(canvas, "B.top < A.bottom", second.top, first.bottom, y + 3 * line_height);
}

void draw_inequalities(Canvas& canvas, int y, Circle a, Circle b) {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    const int distance_squared = dx * dx + dy * dy;
    const int radius_sum_squared = (a.r + b.r) * (a.r + b.r);
    draw_formula(canvas, concat("The centres are ", dx, " across and ", dy, " down."),
                 {formula_x, y});
    draw_formula(canvas, concat("distance² = ", dx, "² + ", dy, "² = ", distance_squared),
                 {formula_x, y + line_height});
    draw_formula(
        canvas, concat("radii² = ( A.r + B.r )² = (", a.r, " + ", b.r, ")² = ", radius_sum_squared),
        {formula_x, y + 2 * line_height});
    draw_comparison(canvas, "distance² < radii²", distance_squared, radius_sum_squared,
                    y + 3 * line_height);
}

}  // namespace game
