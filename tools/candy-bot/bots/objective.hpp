// What the search tries to achieve in a game, apart from not being hit.
#pragma once

#include <memory>
#include <optional>

#include "engine/replay/run.hpp"

namespace candy_bot {

// The result of playing one plan on a copy of the run. Ticks count from the start of the plan.
struct Rollout {
    engine::Run run;  // at the end of the plan, or at the hit
    int tick_count = 0;
    int button_change_count = 0;
    int pickup_count = 0;
    int points = 0;
    std::optional<int> first_pickup_tick{};
    std::optional<int> first_score_tick{};
    bool is_hit = false;
};

// An objective may read only what the screen shows.
class Objective {
public:
    virtual ~Objective() = default;

    // Called before each search. `predicted` is the bot's estimate of the present.
    virtual void prepare(const engine::Run& /*observed*/, const engine::Run& /*predicted*/) {}

    // Higher is better. One pixel of progress is worth about 10.
    virtual int evaluate(const Rollout& rollout) = 0;
};

// The cost of ending a plan with `hazard` close to `player`.
int compute_crowding_cost(engine::Rect player, engine::Rect hazard);

// The nearest prize, with no regard for obstacles. It prefers not to go above `min_y`.
std::unique_ptr<Objective> make_prize_objective(int min_y);

// The right-hand end of each level.
std::unique_ptr<Objective> make_hop_objective();

// The next hole.
std::unique_ptr<Objective> make_flap_objective();

// Candy until the sack has `banking_candy_count`, and then the porch.
std::unique_ptr<Objective> make_midnight_objective(int banking_candy_count);

}  // namespace candy_bot
