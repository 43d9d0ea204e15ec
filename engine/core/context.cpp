#include "engine/core/context.hpp"

#include <cstdint>
#include <limits>

namespace engine {

bool Context::check_hit(const Body& player, const Body& other) {
    const bool hit = is_hit(player, other, hitbox);
    if (hit && other.role == Role::hazard) {
        report_hit({player, other});
    } else if (hit && player.role == Role::hazard && other.role == Role::player) {
        report_hit({other, player});
    }
    return hit;
}

void Context::collect(const Body& player, const Body& prize, int points) {
    add_score(points);
    emit({EventKind::collect, prize.box, points});
    events.pickups.push_back({player, prize});
}

void Context::add_score(int points) {
    status.score = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{status.score} + points, 0,
                                                             std::numeric_limits<int>::max()));
}

void Context::lose_life() {
    if (--status.lives <= 0) {
        end_game();
    }
}

void Context::end_game() {
    status.lives = 0;
    status.phase = Phase::lost;
}

}  // namespace engine
