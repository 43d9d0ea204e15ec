#pragma once

#include <vector>

#include "engine/console/render/run_renderer.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// A replay that can be shown at any tick. A game cannot run backward, so this keeps copies along
// the way, and seeks by stepping on from the nearest one.
class Timeline {
public:
    // `skin` must outlive the timeline.
    explicit Timeline(Replay replay, const Skin& skin = get_default_skin());

    // The tick is clamped to the run.
    void seek(int tick);

    const Replay& replay() const { return replay_; }
    const RunRenderer& renderer() const { return renderer_; }
    int tick() const { return renderer_.run().tick(); }
    int last_tick() const { return last_tick_; }
    int final_score() const { return final_score_; }
    const std::vector<int>& hit_ticks() const { return hit_ticks_; }

    std::optional<int> find_previous_hit() const;
    std::optional<int> find_next_hit() const;

private:
    Replay replay_;
    RunRenderer renderer_;
    int spacing_;  // ticks between copies
    std::vector<RunRenderer> copies_;
    std::vector<int> hit_ticks_;
    int last_tick_ = 0;
    int final_score_ = 0;
};

}  // namespace engine
