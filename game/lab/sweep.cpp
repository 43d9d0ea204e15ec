#include "game/lab/sweep.hpp"

#include "engine/audit/offset_map.hpp"

namespace game {

using namespace engine;

namespace {

constexpr int sweep_batch_size = 1000;
constexpr int sweep_tile_size = 8;
constexpr int sweep_tile_pitch = sweep_tile_size + 1;
constexpr int sweep_map_size = max_small_size * max_small_size * sweep_tile_pitch - 1;

// A's size gives the row, and B's the column. The tile of a larger box is outside the map.
Rect get_sweep_tile(const CollisionCase& test_case) {
    const auto get_size_index = [](Rect box) { return (box.h - 1) * max_small_size + box.w - 1; };
    return {get_size_index(test_case.b) * sweep_tile_pitch,
            get_size_index(test_case.a) * sweep_tile_pitch, sweep_tile_size, sweep_tile_size};
}

}  // namespace

void CaseSweep::restart() {
    answers_.clear();
    counterexample_.reset();
    map_ = Canvas{sweep_map_size, sweep_map_size};
}

void CaseSweep::test_next_batch(const EditableHitTest& hit_test) {
    if (is_finished()) {
        return;
    }
    for (int count = 0; count < sweep_batch_size && !is_finished(); ++count) {
        const CollisionCase& test_case = cases_[answers_.size()];
        const auto [a, b, is_hit_expected] = test_case;
        answers_.push_back(hit_test.test_boxes(a, b));
        const Verdict verdict = verdict_of(answers_.back(), is_hit_expected);
        const Rect tile = get_sweep_tile(test_case);
        map_.clip(tile);
        map_.pixel(centre_of(tile).x + b.x - a.x, centre_of(tile).y + b.y - a.y,
                   verdict == Verdict::clear ? Colour{colour::navy} : get_verdict_colour(verdict));
    }
    if (is_finished()) {
        counterexample_ = find_counterexample(cases_, answers_);
    }
}

void CaseSweep::draw_map(Canvas& canvas, Point corner) const {
    canvas.copy(map_, map_.bounds(), corner);
    if (counterexample_) {
        const auto [a, b, is_hit_expected] = counterexample_->test_case;
        const Rect tile = moved(get_sweep_tile(counterexample_->test_case), corner);
        canvas.outline(shrunk(tile, -1), colour::white);
        canvas.pixel(centre_of(tile).x + b.x - a.x, centre_of(tile).y + b.y - a.y, colour::red);
    }
}

}  // namespace game
