#include <algorithm>

#include "game/midnight/midnight.hpp"
#include "tools/candy-bot/bots/distance_field.hpp"
#include "tools/candy-bot/bots/objective.hpp"

namespace candy_bot {

using namespace engine;
using game::midnight::Midnight;
using game::midnight::Stage;
using game::midnight::World;

namespace {

const World& get_world(const Run& run) {
    return static_cast<const GameAdapter<Midnight>&>(run.game()).get_rules().get_world();
}

class MidnightObjective : public Objective {
public:
    explicit MidnightObjective(int banking_candy_count)
        : banking_candy_count_{banking_candy_count} {}

    void prepare(const Run& observed, const Run& predicted) override {
        const World& world = get_world(predicted);
        is_banking_ = world.is_overtime() || world.boy.candy_count >= banking_candy_count_;
        DistanceField::Map map{.area = game::midnight::field,
                               .box_size = world.boy.get_tier().box_size,
                               .obstacles = world.street.hedges};
        if (is_banking_) {
            map.goals.push_back(world.get_lit_porch());
        } else {
            // A candy that only `predicted` has was placed by the bot's own random numbers.
            for (const Rect candy : world.candies) {
                if (std::ranges::contains(get_world(observed).candies, candy)) {
                    map.goals.push_back(shrunk(candy, 3));
                }
            }
        }
        distance_field_.update(map);
    }

    int evaluate(const Rollout& rollout) override {
        constexpr int tick_cost = 16;
        constexpr int goal_value = 300;
        constexpr int duck_meter_value = 6;
        constexpr int early_delivery_cost = 1500;

        const World& world = get_world(rollout.run);
        const std::optional<int> goal_tick =
            is_banking_ ? rollout.first_score_tick : rollout.first_pickup_tick;
        int value = duck_meter_value * world.boy.duck_meter;
        for (const game::midnight::Hazard& hazard : world.hazards) {
            value -= compute_crowding_cost(world.boy.get_standing_box(), hazard.get_box());
        }
        if (goal_tick || world.stage != Stage::street) {
            value +=
                goal_value - tick_cost * goal_tick.value_or(rollout.tick_count - world.stage_ticks);
        } else {
            value -= tick_cost * rollout.tick_count +
                     10 * distance_field_.get_distance(world.boy.centre);
        }
        if (!is_banking_) {
            value += goal_value / 2 * rollout.pickup_count;
            value -= rollout.points > 0 ? early_delivery_cost : 0;
        }
        return value;
    }

private:
    int banking_candy_count_;
    bool is_banking_ = false;
    DistanceField distance_field_;
};

}  // namespace

std::unique_ptr<Objective> make_midnight_objective(int banking_candy_count) {
    return std::make_unique<MidnightObjective>(banking_candy_count);
}

}  // namespace candy_bot
