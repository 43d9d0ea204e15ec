#pragma once

#include "engine/console/ui.hpp"

namespace game {

// Steps through pairs of boxes. A pair's name gives its answer away, so both follow the guess.
class Quiz {
public:
    // Returns false when the player continues past the last pair.
    bool update(const engine::Controls& controls, engine::Ui& ui);

    // Between the title bar and the key hints.
    void draw(engine::Canvas& canvas) const;

    // For screen readers.
    std::string get_status_text() const;

    bool is_answered() const { return is_answered_; }

private:
    bool is_guess_correct() const;
    std::string format_progress() const;
    std::string format_result() const;

    void draw_question(engine::Canvas& canvas) const;
    void draw_answer(engine::Canvas& canvas) const;

    std::size_t question_index_ = 0;
    bool guesses_hit_ = true;
    bool is_answered_ = false;
    int correct_count_ = 0;
};

}  // namespace game
