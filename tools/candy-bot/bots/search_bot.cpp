#include "tools/candy-bot/bots/search_bot.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace candy_bot {

using namespace engine;

namespace {

constexpr int hit_cost = 100'000;
constexpr int hit_cost_relief_per_tick = 1000;  // a later hit leaves time to find an escape
constexpr int near_miss_cost = 3000;            // for a hit that a timing error would cause
constexpr int button_change_cost = 6;           // so that it does not twitch between equal plans
constexpr int max_robustness_checks = 8;

// The bot's numbers must differ from those of the game, which uses the seed itself.
constexpr std::uint32_t bot_seed_mask = 0x9e3779b9;

int to_ticks(int milliseconds, const Setup& setup) {
    return (milliseconds * setup.cartridge->ticks_per_second + 500) / 1000;
}

// Every combination of the controls that the game uses, with no opposite directions.
std::vector<Buttons> list_button_choices(const ControlHints& controls, bool uses_action) {
    std::vector<Buttons> choices{Buttons{}};
    const auto combine_with = [&](std::initializer_list<Button> alternatives) {
        for (const Buttons choice : std::vector{choices}) {
            for (const Button button : alternatives) {
                choices.push_back(choice | Buttons{button});
            }
        }
    };
    if (!controls.horizontal.empty()) {
        combine_with({Button::left, Button::right});
    }
    if (!controls.vertical.empty()) {
        combine_with({Button::up, Button::down});
    }
    if (!controls.action.empty() && uses_action) {
        combine_with({Button::action});
    }
    return choices;
}

}  // namespace

SearchBot::SearchBot(const Setup& setup, const Skill& skill, std::unique_ptr<Objective> objective,
                     bool uses_action)
    : reaction_ticks_{to_ticks(skill.reaction_ms, setup)},
      look_ahead_ticks_{to_ticks(skill.look_ahead_ms, setup)},
      max_timing_error_{to_ticks(skill.timing_error_ms, setup)},
      decision_interval_ticks_{to_ticks(skill.decision_interval_ms, setup)},
      random_plan_count_{skill.random_plan_count},
      lapse_percent_{skill.lapse_percent},
      objective_{std::move(objective)},
      button_choices_{list_button_choices(setup.cartridge->controls, uses_action)},
      random_{setup.seed ^ bot_seed_mask},
      observed_{setup},
      intended_(1) {}

Buttons SearchBot::choose_buttons() {
    const int tick = static_cast<int>(executed_.size());
    if (tick > reaction_ticks_) {
        observed_.step(executed_[tick - reaction_ticks_ - 1]);
    }
    if (tick % decision_interval_ticks_ == 0) {
        is_in_lapse_ = random_.between(0, 99) < lapse_percent_;
        intended_.resize(tick + look_ahead_ticks_, intended_.back());
        std::ranges::copy(find_best_plan(predict_present()), intended_.begin() + tick);
        // The sum of two draws makes small errors more frequent than large ones.
        timing_error_ =
            random_.between(0, max_timing_error_) - random_.between(0, max_timing_error_);
    }
    cursor_ = std::clamp(tick + timing_error_, cursor_, cursor_ + 2);
    executed_.push_back(intended_[cursor_]);
    return executed_.back();
}

// The bot knows what it meant to press since the observed tick, but not its timing errors.
Run SearchBot::predict_present() {
    Run predicted = observed_;
    predicted.replace_random(random_);
    for (std::size_t tick = observed_.tick(); tick < executed_.size(); ++tick) {
        predicted.step(intended_[tick]);
    }
    return predicted;
}

// The current plan, each choice of buttons held throughout, and random variations of those.
std::vector<SearchBot::Plan> SearchBot::generate_plans() {
    std::vector<Plan> plans{Plan(intended_.end() - look_ahead_ticks_, intended_.end())};
    for (const Buttons choice : button_choices_) {
        plans.emplace_back(look_ahead_ticks_, choice);
    }
    const int last_choice_index = static_cast<int>(button_choices_.size()) - 1;
    for (int i = 0; i < random_plan_count_; ++i) {
        Plan plan = plans[i % 2 == 0 ? 0 : random_.between(0, static_cast<int>(plans.size()) - 1)];
        const int begin =
            std::max(random_.between(-look_ahead_ticks_ / 3, look_ahead_ticks_ - 2), 0);
        const int end = std::min(begin + random_.between(2, look_ahead_ticks_), look_ahead_ticks_);
        std::fill(plan.begin() + begin, plan.begin() + end,
                  button_choices_[random_.between(0, last_choice_index)]);
        plans.push_back(std::move(plan));
    }
    return plans;
}

// With a positive `timing_error`, every button change comes that many ticks early.
Rollout SearchBot::play_plan(const Run& start, const Plan& plan, int timing_error) const {
    Rollout rollout{start};
    Run& run = rollout.run;
    while (rollout.tick_count < look_ahead_ticks_ && !rollout.is_hit) {
        const int index = std::min(rollout.tick_count++ + timing_error, look_ahead_ticks_ - 1);
        const Buttons held = index < 0 ? start.held() : plan[index];
        rollout.button_change_count += held == run.held() ? 0 : 1;
        run.step(held);
        rollout.is_hit = !is_in_lapse_ && run.hits_taken() > start.hits_taken();
        rollout.points = run.status().score - start.status().score;
        rollout.pickup_count += static_cast<int>(run.events().pickups.size());
        if (rollout.points > 0 && !rollout.first_score_tick) {
            rollout.first_score_tick = rollout.tick_count;
        }
        if (rollout.pickup_count > 0 && !rollout.first_pickup_tick) {
            rollout.first_pickup_tick = rollout.tick_count;
        }
    }
    return rollout;
}

SearchBot::Plan SearchBot::find_best_plan(const Run& predicted) {
    objective_->prepare(observed_, predicted);
    const std::vector<Plan> plans = generate_plans();
    std::vector<std::pair<int, const Plan*>> ranking;
    for (const Plan& plan : plans) {
        const Rollout rollout = play_plan(predicted, plan, 0);
        ranking.emplace_back(
            rollout.is_hit
                ? hit_cost_relief_per_tick * rollout.tick_count - hit_cost
                : objective_->evaluate(rollout) - button_change_cost * rollout.button_change_count,
            &plan);
    }
    // Plans of equal value nearly always follow the same path, so one of them is enough.
    const auto get_value = [](auto entry) { return entry.first; };
    std::ranges::stable_sort(ranking, std::greater{}, get_value);
    ranking.erase(std::ranges::unique(ranking, {}, get_value).begin(), ranking.end());
    ranking.resize(std::min<std::size_t>(ranking.size(), max_robustness_checks));

    // The best plans are tried again, early and late, until no other can be better.
    const Plan* best_plan = nullptr;
    int best_value = std::numeric_limits<int>::min();
    for (auto [value, plan] : ranking) {
        for (const int timing_error : {-max_timing_error_, max_timing_error_}) {
            if (value > best_value && play_plan(predicted, *plan, timing_error).is_hit) {
                value -= near_miss_cost;
            }
        }
        if (value > best_value) {
            best_value = value;
            best_plan = plan;
        }
    }
    return *best_plan;
}

}  // namespace candy_bot
