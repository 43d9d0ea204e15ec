#pragma once

#include "engine/audit/verifier.hpp"
#include "engine/core/canvas.hpp"
#include "game/lab/editable_hit_test.hpp"

namespace game {

// Runs the cases of hitbox-check a batch at a time, and plots the answers on a map. The map has a
// tile for each pair of small sizes, and in each tile a pixel for each offset of B from A.
class CaseSweep {
public:
    void restart();
    void test_next_batch(const EditableHitTest& hit_test);

    std::size_t get_tested_count() const { return answers_.size(); }
    std::size_t get_case_count() const { return cases_.size(); }
    bool is_finished() const { return answers_.size() == cases_.size(); }

    // Set once a sweep with a wrong answer has finished.
    const std::optional<engine::Counterexample>& get_counterexample() const {
        return counterexample_;
    }

    // The counterexample's tile is framed.
    void draw_map(engine::Canvas& canvas, engine::Point corner) const;

private:
    std::vector<engine::CollisionCase> cases_ =
        engine::make_collision_cases(engine::CaseShapes::rectangles);
    std::vector<bool> answers_;
    std::optional<engine::Counterexample> counterexample_;
    engine::Canvas map_{0, 0};
};

}  // namespace game
