#include "game/midnight/hazard.hpp"

#include <algorithm>

namespace game::midnight {

using namespace engine;

namespace {

constexpr int steering_interval_ticks = 4;
constexpr int dasher_cycle_ticks = dasher_chase_ticks + dasher_aim_ticks + dasher_dash_ticks;

Vector get_offset_to(const Boy& boy, const Hazard& hazard) {
    return to_vector(boy.centre) - hazard.position;
}

// Turns gradually toward the boy, or away from him while he is invulnerable.
void steer(Hazard& hazard, const Boy& boy, Fixed speed) {
    if (hazard.age % steering_interval_ticks == 0) {
        const Vector offset =
            get_offset_to(boy, hazard) + to_vector(boy.direction) * hazard.lead_distance;
        const Vector target_velocity =
            scale_to_length(offset, boy.invulnerable_ticks_left > 0 ? -speed : speed);
        hazard.velocity += (target_velocity - hazard.velocity) * 0.25;
    }
}

// Returns the contact normal, which is {0, 0} if the move stays inside the field.
Point move_inside_field(Hazard& hazard) {
    hazard.position += hazard.velocity;
    const Rect box = hazard.get_box();
    const Point correction{std::clamp(box.x, field.x, field.x + field.w - box.w) - box.x,
                           std::clamp(box.y, field.y, field.y + field.h - box.h) - box.y};
    hazard.position += to_vector(correction);
    return {sign(correction.x), sign(correction.y)};
}

void update_round_ghost(Hazard& hazard) {
    const Point normal = move_inside_field(hazard);
    hazard.velocity.x = normal.x == 0 ? hazard.velocity.x : normal.x * round_ghost_speed;
    hazard.velocity.y = normal.y == 0 ? hazard.velocity.y : normal.y * round_ghost_speed;
}

void update_dasher(Hazard& hazard, const Boy& boy, Fixed ghost_speed) {
    const int cycle_tick = hazard.age % dasher_cycle_ticks;
    if (cycle_tick == 0) {
        hazard.velocity = {};
    } else if (cycle_tick == dasher_chase_ticks) {
        hazard.velocity = scale_to_length(get_offset_to(boy, hazard), dasher_speed);
    }
    if (hazard.get_dasher_state() == DasherState::chasing) {
        steer(hazard, boy, ghost_speed);
        move_inside_field(hazard);
    } else if (hazard.get_dasher_state() == DasherState::dashing &&
               move_inside_field(hazard) != Point{0, 0}) {
        hazard.velocity = {};  // sliding along the edge would leave the announced path
    }
}

}  // namespace

bool Hazard::has_left_field() const {
    if (kind == HazardKind::bat) {
        return velocity.x > 0 ? position.x > field.x + field.w + 8 : position.x < field.x - 8;
    }
    return kind == HazardKind::flame && !is_hit(get_box(), shrunk(field, 4));
}

DasherState Hazard::get_dasher_state() const {
    const int cycle_tick = age % dasher_cycle_ticks;
    if (cycle_tick < dasher_chase_ticks) {
        return DasherState::chasing;
    }
    return cycle_tick < dasher_chase_ticks + dasher_aim_ticks ? DasherState::aiming
                                                              : DasherState::dashing;
}

bool Hazard::is_summoning() const {
    return kind == HazardKind::king &&
           age % king_cycle_ticks >= king_cycle_ticks - flame_warning_ticks;
}

void Hazard::avoid(std::span<const Hazard> others) {
    if (kind != HazardKind::ghost || !is_active() || age % steering_interval_ticks != 0) {
        return;
    }
    const Rect padded_box = shrunk(get_box(), -ghost_spacing);
    for (const Hazard& other : others) {
        if (&other != this && other.kind <= HazardKind::dasher) {
            const Point separation = compute_separation(padded_box, other.get_box());
            velocity += Vector{sign(separation.x), sign(separation.y)} * 0.2;
        }
    }
}

void Hazard::update(const Boy& boy, Fixed ghost_speed) {
    graze_cooldown = std::max(graze_cooldown - 1, 0);
    if (++age < 0 || is_summoning()) {
        return;
    }
    switch (kind) {
        case HazardKind::king:
        case HazardKind::ghost:
            steer(*this, boy, kind == HazardKind::king ? king_speed : ghost_speed);
            move_inside_field(*this);
            break;
        case HazardKind::round_ghost: update_round_ghost(*this); break;
        case HazardKind::dasher: update_dasher(*this, boy, ghost_speed); break;
        case HazardKind::bat:
        case HazardKind::flame: position += velocity; break;
    }
}

}  // namespace game::midnight
