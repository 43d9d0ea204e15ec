#pragma once

#include "engine/console/ui.hpp"
#include "game/lab/sweep.hpp"

namespace game {

// The player edits the four inequalities, and every edit starts the exhaustive test again.
class ExhaustiveTestPage {
public:
    ExhaustiveTestPage() { sweep_.restart(); }

    void update(const engine::Controls& controls, engine::Ui& ui);

    // Between the title bar and the key hints.
    void draw(engine::Canvas& canvas) const;

    // For screen readers. It does not change while a sweep runs.
    std::string get_status_text() const;

private:
    void edit_selected_row(int direction);
    std::string format_row(int row) const;
    std::string format_result() const;
    std::string format_counterexample() const;
    bool is_row_dropped(int row) const;

    void draw_row(engine::Canvas& canvas, int row) const;
    void draw_result(engine::Canvas& canvas) const;

    EditableHitTest hit_test_;
    CaseSweep sweep_;
    int selected_row_ = 0;
};

}  // namespace game
