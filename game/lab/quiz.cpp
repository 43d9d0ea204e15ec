#include "game/lab/quiz.hpp"

#include "engine/console/render/boxes.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/lab/box_diagram.hpp"
#include "game/lab/inequalities.hpp"

namespace game {

using namespace engine;

namespace {

struct QuizQuestion {
    Rect a, b;
    std::string_view name;
    std::string_view explanation;
};

constexpr std::array<QuizQuestion, 6> quiz_questions{{
    {{2, 3, 9, 8}, {7, 5, 9, 9}, "Overlapping", "All four are true, and only that is a hit."},
    {{1, 2, 6, 6}, {10, 10, 7, 6}, "Apart", "One false is enough to prove a gap."},
    {{2, 2, 14, 14},
     {6, 7, 5, 4},
     "One inside the other",
     "No edges cross, yet all four are true."},
    {{5, 1, 8, 6},
     {5, 11, 8, 6},
     "Same column",
     "They overlap across, but not down. Test both axes."},
    {{2, 4, 7, 9},
     {9, 6, 7, 9},
     "Edges touching",
     "They share no pixel. That is why it is < and not <=."},
    {{2, 2, 8, 8}, {9, 9, 7, 7}, "One corner inside", "One shared pixel is enough."},
}};

constexpr Rect quiz_diagram_area{1, 10, 72, 72};
constexpr int quiz_text_x = 78;
constexpr int quiz_choice_height = 9;
constexpr Rect quiz_choices_area{quiz_text_x, 45, 44, 2 * quiz_choice_height};
constexpr int quiz_inequalities_y = 84;

std::string format_quiz_box(char name, Rect box) {
    return concat(name, ":  x ", box.x, ",  y ", box.y, ",  w ", box.w, ",  h ", box.h);
}

}  // namespace

bool Quiz::update(const Controls& controls, Ui& ui) {
    if (is_answered_) {
        if (controls.has(Control::action)) {
            if (question_index_ + 1 == quiz_questions.size()) {
                return false;
            }
            ++question_index_;
            guesses_hit_ = true;
            is_answered_ = false;
        }
        return true;
    }
    const auto clicked_row = controls.find_clicked_row(quiz_choices_area, quiz_choice_height);
    if (clicked_row || (controls.has(Control::action) && !controls.click)) {
        guesses_hit_ = clicked_row ? *clicked_row == 0 : guesses_hit_;
        is_answered_ = true;
        correct_count_ += is_guess_correct() ? 1 : 0;
        ui.play_sound(is_guess_correct() ? "collect" : "warning");
    } else if (controls.dx() != 0 || controls.dy() != 0) {
        guesses_hit_ = !guesses_hit_;
        ui.play_sound("move");
    }
    return true;
}

void Quiz::draw(Canvas& canvas) const {
    const QuizQuestion& question = quiz_questions[question_index_];
    BoxDiagram{.area = quiz_diagram_area,
               .origin = corner_of(quiz_diagram_area),
               .zoom = 4,
               .shows_overlap = is_answered_}
        .draw(canvas, question.a, question.b);
    canvas.text(format_progress(), quiz_text_x, 12, colour::grey);
    if (is_answered_) {
        draw_answer(canvas);
    } else {
        draw_question(canvas);
    }
}

std::string Quiz::get_status_text() const {
    const QuizQuestion& question = quiz_questions[question_index_];
    if (is_answered_) {
        return concat(format_result(), ". ", question.name, ". ", question.explanation);
    }
    return concat(format_progress(), ". ", format_quiz_box('A', question.a), ". ",
                  format_quiz_box('B', question.b), ". Guess: ", guesses_hit_ ? "hit" : "no hit");
}

bool Quiz::is_guess_correct() const {
    const QuizQuestion& question = quiz_questions[question_index_];
    return guesses_hit_ == is_hit(question.a, question.b);
}

std::string Quiz::format_progress() const {
    return concat("Pair ", question_index_ + 1, " of ", quiz_questions.size());
}

std::string Quiz::format_result() const {
    return concat(is_guess_correct() ? "Right: " : "Wrong: ",
                  guesses_hit_ == is_guess_correct() ? "they hit" : "they miss");
}

void Quiz::draw_question(Canvas& canvas) const {
    canvas.text("Do A and B hit?", quiz_text_x, 34, colour::white);
    for (const bool is_hit_choice : {true, false}) {
        const int y = quiz_choices_area.y + (is_hit_choice ? 0 : quiz_choice_height) + 1;
        const bool is_selected = is_hit_choice == guesses_hit_;
        if (is_selected) {
            canvas.fill(Rect{quiz_text_x, y - 1, quiz_choices_area.w, 8}, colour::purple);
            canvas.text("▶", quiz_text_x + 2, y, colour::yellow);
        }
        canvas.text(is_hit_choice ? "Hit" : "No hit", quiz_text_x + 8, y,
                    is_selected ? colour::white : colour::sky);
    }
    const QuizQuestion& question = quiz_questions[question_index_];
    draw_centred(canvas, format_quiz_box('A', question.a), quiz_inequalities_y + 4,
                 get_role_colour(Role::player));
    draw_centred(canvas, format_quiz_box('B', question.b), quiz_inequalities_y + 13,
                 get_role_colour(Role::hazard));
}

void Quiz::draw_answer(Canvas& canvas) const {
    const QuizQuestion& question = quiz_questions[question_index_];
    canvas.text(concat(is_guess_correct() ? "✓ " : "✗ ", format_result()), quiz_text_x, 22,
                is_guess_correct() ? colour::mint : colour::orange);
    canvas.text(question.name, quiz_text_x, 34, colour::yellow);
    int y = 43;
    for (const std::string& line : wrap(question.explanation, screen_width - quiz_text_x - 1)) {
        canvas.text(line, quiz_text_x, y, colour::white);
        y += line_height;
    }
    canvas.text(concat(correct_count_, " of ", question_index_ + 1, " right"), quiz_text_x, 74,
                colour::grey);
    draw_inequalities(canvas, quiz_inequalities_y, question.a, question.b);
}

}  // namespace game
