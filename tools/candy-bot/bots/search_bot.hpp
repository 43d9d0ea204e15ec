// A bot that plays by trying plans on copies of the run.
#pragma once

#include <memory>
#include <vector>

#include "tools/candy-bot/bots/objective.hpp"
#include "tools/candy-bot/bots/skill.hpp"

namespace candy_bot {

// It reads only a delayed copy of the run, and replaces that copy's random numbers before it
// looks ahead. So it knows no more than a player who has learnt the rules.
class SearchBot {
public:
    SearchBot(const engine::Setup& setup, const Skill& skill, std::unique_ptr<Objective> objective,
              bool uses_action);

    // The buttons to hold on the next tick. Call it once a tick, and step the run with the result.
    engine::Buttons choose_buttons();

private:
    using Plan = std::vector<engine::Buttons>;  // an element for each tick

    engine::Run predict_present();
    std::vector<Plan> generate_plans();
    Rollout play_plan(const engine::Run& start, const Plan& plan, int timing_error) const;
    Plan find_best_plan(const engine::Run& predicted);

    int reaction_ticks_;
    int look_ahead_ticks_;
    int max_timing_error_;
    int decision_interval_ticks_;
    int random_plan_count_;
    int lapse_percent_;
    std::unique_ptr<Objective> objective_;
    std::vector<engine::Buttons> button_choices_;
    engine::Random random_;

    engine::Run observed_;  // reaction_ticks_ behind the real run
    Plan intended_;         // for every past tick, followed by the current plan
    Plan executed_;         // for every past tick
    bool is_in_lapse_ = false;
    int timing_error_ = 0;
    int cursor_ = 0;  // the index in intended_ of the buttons being held
};

}  // namespace candy_bot
