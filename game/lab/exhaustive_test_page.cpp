#include "game/lab/exhaustive_test_page.hpp"

#include <utility>

#include "engine/audit/offset_map.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/lab/box_diagram.hpp"
#include "game/lab/inequalities.hpp"

namespace game {

using namespace engine;

namespace {

using Comparison = EditableHitTest::Comparison;

// The rows of the inequalities come first.
constexpr int join_row = EditableHitTest::inequality_count;
constexpr int sizes_row = join_row + 1;
constexpr int editor_row_count = sizes_row + 1;
constexpr int editor_row_height = 8;
constexpr Rect editor_area{0, 11, 76, editor_row_count * editor_row_height};

constexpr Point sweep_map_corner{78, 11};
constexpr Rect counterexample_area{1, 62, 38, 29};
constexpr Point sweep_legend_corner{42, 66};
constexpr int sweep_result_y = 95;

void draw_sweep_legend(Canvas& canvas) {
    int y = sweep_legend_corner.y;
    for (const Verdict verdict : {Verdict::true_hit, Verdict::phantom, Verdict::miss}) {
        canvas.fill(Rect{sweep_legend_corner.x, y + 1, 3, 3}, get_verdict_colour(verdict));
        canvas.text(name_of(verdict), sweep_legend_corner.x + 5, y, get_verdict_colour(verdict));
        y += editor_row_height;
    }
}

// Every counterexample that the editor can produce is within 3 pixels of the origin.
void draw_counterexample(Canvas& canvas, Rect a, Rect b) {
    constexpr int zoom = 9;
    const int width = std::max(a.x + a.w, b.x + b.w) * zoom;
    const int height = std::max(a.y + a.h, b.y + b.h) * zoom;
    const Point centre = centre_of(counterexample_area);
    BoxDiagram{.area = counterexample_area,
               .origin = {centre.x - width / 2, centre.y - height / 2},
               .zoom = zoom,
               .shows_overlap = true}
        .draw(canvas, a, b);
}

}  // namespace

void ExhaustiveTestPage::update(const Controls& controls, Ui& ui) {
    if (controls.dy() != 0) {
        selected_row_ = (selected_row_ + controls.dy() + editor_row_count) % editor_row_count;
        ui.play_sound("move");
    }
    const std::optional<int> clicked_row =
        controls.find_clicked_row(editor_area, editor_row_height);
    selected_row_ = clicked_row.value_or(selected_row_);
    if (controls.has(Control::hitbox)) {
        hit_test_ = {};
    } else if (clicked_row || controls.dx() != 0) {
        edit_selected_row(clicked_row ? 1 : controls.dx());
    } else {
        const bool was_finished = sweep_.is_finished();
        sweep_.test_next_batch(hit_test_);
        if (sweep_.is_finished() && !was_finished) {
            ui.play_sound(sweep_.get_counterexample() ? "warning" : "collect");
        }
        return;
    }
    sweep_.restart();
    ui.play_sound("toggle");
}

void ExhaustiveTestPage::draw(Canvas& canvas) const {
    for (int row = 0; row < editor_row_count; ++row) {
        draw_row(canvas, row);
    }
    sweep_.draw_map(canvas, sweep_map_corner);
    draw_sweep_legend(canvas);
    draw_result(canvas);
}

std::string ExhaustiveTestPage::get_status_text() const {
    return concat(format_row(selected_row_), is_row_dropped(selected_row_) ? ", dropped. " : ". ",
                  sweep_.is_finished() ? format_result() : "Testing", ". ",
                  format_counterexample());
}

void ExhaustiveTestPage::edit_selected_row(int direction) {
    if (selected_row_ == join_row) {
        hit_test_.joins_with_or = !hit_test_.joins_with_or;
    } else if (selected_row_ == sizes_row) {
        hit_test_.swaps_sizes = !hit_test_.swaps_sizes;
    } else {
        constexpr int choice_count = std::to_underlying(Comparison::dropped) + 1;
        Comparison& comparison = hit_test_.comparisons[selected_row_];
        comparison =
            Comparison{(std::to_underlying(comparison) + direction + choice_count) % choice_count};
    }
}

std::string ExhaustiveTestPage::format_row(int row) const {
    if (row == join_row) {
        return hit_test_.joins_with_or ? "joined by: or" : "joined by: and";
    }
    if (row == sizes_row) {
        return hit_test_.swaps_sizes ? "sizes: swapped" : "sizes: own";
    }
    return hit_test_.format_inequality(row);
}

std::string ExhaustiveTestPage::format_result() const {
    if (!sweep_.is_finished()) {
        return concat("Tested ", sweep_.get_tested_count(), " of ", sweep_.get_case_count(),
                      " cases");
    }
    const auto& failure = sweep_.get_counterexample();
    if (!failure) {
        return concat("Right in all ", sweep_.get_case_count(), " cases");
    }
    const bool has_name = failure->diagnosis != Diagnosis::other;
    return concat("Wrong in ", failure->failure_count, " cases", has_name ? ": " : "",
                  has_name ? get_diagnosis_name(failure->diagnosis) : "");
}

std::string ExhaustiveTestPage::format_counterexample() const {
    const auto& failure = sweep_.get_counterexample();
    if (!failure) {
        return "";
    }
    const auto format_box = [](Rect box) {
        return concat(box.w, "×", box.h, " at ", box.x, ',', box.y);
    };
    return concat("A ", format_box(failure->test_case.a), " and B ",
                  format_box(failure->test_case.b),
                  failure->test_case.is_hit_expected ? " must hit" : " must not hit");
}

bool ExhaustiveTestPage::is_row_dropped(int row) const {
    return row < join_row && hit_test_.comparisons[row] == Comparison::dropped;
}

void ExhaustiveTestPage::draw_row(Canvas& canvas, int row) const {
    constexpr int text_x = 6;
    const int y = editor_area.y + row * editor_row_height + 1;
    if (row == selected_row_) {
        canvas.fill(Rect{editor_area.x, y - 1, editor_area.w, editor_row_height}, colour::purple);
        canvas.text("▶", 1, y, colour::yellow);
    }
    const std::string text = format_row(row);
    if (is_row_dropped(row)) {
        canvas.text(text, text_x, y, colour::grey);
        canvas.fill(Rect{text_x - 1, y + 2, text_width(text) + 2, 1}, colour::orange);
        return;
    }
    draw_formula(canvas, text, {text_x, y});
    if (const auto& failure = sweep_.get_counterexample(); failure && row < join_row) {
        const bool is_true =
            hit_test_.evaluate_inequality(row, failure->test_case.a, failure->test_case.b);
        draw_right_aligned(canvas, is_true ? "✓" : "✗", editor_area.w - 1, y,
                           is_true ? colour::white : colour::orange);
    }
}

void ExhaustiveTestPage::draw_result(Canvas& canvas) const {
    const int detail_y = sweep_result_y + editor_row_height;
    if (const auto& failure = sweep_.get_counterexample()) {
        draw_counterexample(canvas, failure->test_case.a, failure->test_case.b);
        draw_centred(canvas, format_result(), sweep_result_y, colour::orange);
        draw_centred(canvas, format_counterexample(), detail_y, colour::white);
        return;
    }
    const bool has_passed = sweep_.is_finished();
    const Point centre = centre_of(counterexample_area);
    canvas.fill(counterexample_area, colour::navy);
    draw_outlined(canvas, has_passed ? "✓" : "?", {centre.x - (has_passed ? 7 : 4), centre.y - 7},
                  has_passed ? colour::mint : colour::sky, 3);
    draw_centred(canvas, concat(format_result(), has_passed ? ". Now break it!" : ""),
                 sweep_result_y, has_passed ? colour::mint : colour::white);
    draw_centred(canvas, "A tile is a pair of sizes; a dot, an offset.", detail_y, colour::grey);
}

}  // namespace game
