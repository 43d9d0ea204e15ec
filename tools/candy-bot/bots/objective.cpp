// The objectives that need only a game's bodies.
#include "tools/candy-bot/bots/objective.hpp"

#include <algorithm>
#include <cstdlib>

namespace candy_bot {

using namespace engine;

namespace {

// The bodies of a run in canvas pixels, without scrolling. The player is the first.
std::vector<Body> list_scaled_bodies(const Run& run) {
    View view = run.game().view();
    view.camera = {0, 0};
    std::vector<Body> bodies = run.bodies();
    for (Body& body : bodies) {
        body.box = view.to_canvas(body.box);
    }
    return bodies;
}

int compute_distance(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

class PrizeObjective : public Objective {
public:
    explicit PrizeObjective(int min_y) : min_y_{min_y} {}

    int evaluate(const Rollout& rollout) override {
        constexpr int pickup_value = 600;
        const std::vector<Body> bodies = list_scaled_bodies(rollout.run);
        if (bodies.empty()) {
            return 10 * rollout.points;
        }
        const Point player = centre_of(bodies.front().box);
        std::optional<int> prize_distance;
        int value = 10 * rollout.points - 20 * std::max(min_y_ - player.y, 0);
        for (const Body& body : bodies) {
            if (body.role == Role::hazard) {
                value -= compute_crowding_cost(bodies.front().box, body.box);
            } else if (body.role == Role::prize) {
                const int distance = compute_distance(player, centre_of(body.box));
                prize_distance = std::min(distance, prize_distance.value_or(distance));
            }
        }
        if (rollout.first_pickup_tick) {
            return value + pickup_value - 10 * *rollout.first_pickup_tick;
        }
        // With no prize in sight, the middle of the screen leaves the most room to dodge.
        return value - 10 * prize_distance.value_or(
                                screen_width + compute_distance(player, centre_of(whole_screen)));
    }

private:
    int min_y_;
};

class HopObjective : public Objective {
public:
    void prepare(const Run& /*observed*/, const Run& predicted) override {
        level_ = predicted.status().level;
    }

    int evaluate(const Rollout& rollout) override {
        constexpr int next_level_value = 50'000;
        constexpr int pit_y = screen_height - 16;
        if (rollout.run.status().level != level_) {
            return next_level_value;
        }
        const Rect boy = list_scaled_bodies(rollout.run).front().box;
        return 10 * boy.x - 2 * boy.y - 300 * std::max(boy.y - pit_y, 0) + 20 * rollout.points;
    }

private:
    int level_ = 0;
};

class FlapObjective : public Objective {
public:
    int evaluate(const Rollout& rollout) override {
        const std::vector<Body> bodies = list_scaled_bodies(rollout.run);
        const Rect boy = bodies.front().box;
        int target_y = screen_height / 2;
        // After the boy come the walls from left to right, each as its upper and lower pipe.
        for (std::size_t i = 1; i + 1 < bodies.size(); i += 2) {
            const Rect upper_pipe = bodies[i].box;
            if (upper_pipe.x + upper_pipe.w > boy.x) {
                target_y = (upper_pipe.y + upper_pipe.h + bodies[i + 1].box.y) / 2;
                break;
            }
        }
        return -10 * std::abs(centre_of(boy).y - target_y);
    }
};

}  // namespace

int compute_crowding_cost(Rect player, Rect hazard) {
    constexpr int margin = 16;
    constexpr int cost_per_pixel = 12;
    const Point separation = compute_separation(shrunk(player, -margin), hazard);
    return cost_per_pixel * std::abs(separation.x + separation.y);
}

std::unique_ptr<Objective> make_prize_objective(int min_y) {
    return std::make_unique<PrizeObjective>(min_y);
}

std::unique_ptr<Objective> make_hop_objective() {
    return std::make_unique<HopObjective>();
}

std::unique_ptr<Objective> make_flap_objective() {
    return std::make_unique<FlapObjective>();
}

}  // namespace candy_bot
