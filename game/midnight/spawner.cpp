#include "game/midnight/spawner.hpp"

#include <algorithm>
#include <utility>

namespace game::midnight {

using namespace engine;

namespace {

constexpr int first_spawn_tick = 20;
constexpr int flock_advance_ticks = 60;
constexpr std::array lead_distances{0, 24, 12};

// Adds one missing ghost. The kind that the street introduces comes first, so it is seen alone.
void spawn_ghost(World& world, Context& context) {
    const StreetRules& rules = world.street.get_rules();
    for (const auto& [kind, max_count] : {std::pair{HazardKind::king, rules.king_count},
                                          {HazardKind::dasher, rules.dasher_count},
                                          {HazardKind::round_ghost, rules.round_ghost_count},
                                          {HazardKind::ghost, rules.ghost_count}}) {
        const auto count = std::ranges::count(world.hazards, kind, &Hazard::kind);
        if (count == max_count) {
            continue;
        }
        Hazard ghost{.kind = kind,
                     .age = -warning_ticks,
                     .position = {},
                     .lead_distance = lead_distances[count % lead_distances.size()]};
        do {
            ghost.position = to_vector(centre_of(roll_box(ghost.get_shape().size, context.random)));
        } while (is_hit(ghost.get_box(), make_square(world.boy.centre, 2 * spawn_clearance)));
        if (kind == HazardKind::round_ghost) {
            ghost.velocity =
                Vector{count % 2 == 0 ? 1 : -1, count < 2 ? 1 : -1} * round_ghost_speed;
        }
        world.hazards.push_back(ghost);
        context.play_sound(kind == HazardKind::king ? ResourceName{"sounds/king"} : "sounds/ghost");
        return;
    }
}

// A V of bats from the side that is further from the boy, with its middle bat aimed at him.
void spawn_flock(World& world, Context& context) {
    const int direction = world.boy.centre.x > field.w / 2 ? 1 : -1;
    const int middle_y = world.boy.centre.y + context.random.between(-3, 3);
    for (int row = -bats_per_flock / 2; row <= bats_per_flock / 2; ++row) {
        const int x = field.w / 2 - direction * (field.w / 2 + 7 + 5 * std::abs(row));
        const int y = middle_y + row * bat_spacing;
        if (y >= field.y + 2 && y <= field.y + field.h - 3) {
            world.hazards.push_back({.kind = HazardKind::bat,
                                     .age = -warning_ticks,
                                     .position = {x, y},
                                     .velocity = {direction * bat_speed, 0}});
        }
    }
    context.play_sound("sounds/bats");
}

void spawn_flames(World& world, Vector centre, Context& context) {
    const int first_angle = context.random.between(0, 359);
    const int flame_count = first_ring_flame_count + world.stage_ticks / ticks_per_extra_flame;
    for (int i = 0; i < flame_count; ++i) {
        const Vector direction = make_vector(first_angle + i * 360 / flame_count, 1);
        world.hazards.push_back({.kind = HazardKind::flame,
                                 .age = -flame_warning_ticks,
                                 .position = centre + direction * 16,
                                 .velocity = direction * flame_speed});
    }
    context.play_sound("sounds/flames");
}

}  // namespace

void spawn_hazards(World& world, Context& context) {
    if (world.stage_ticks % spawn_interval_ticks == first_spawn_tick) {
        spawn_ghost(world, context);
    }
    const int flock_interval = world.street.get_rules().flock_interval_ticks;
    if (flock_interval > 0 && (world.stage_ticks + flock_advance_ticks) % flock_interval == 0) {
        spawn_flock(world, context);
    }
    const auto king = std::ranges::find(world.hazards, HazardKind::king, &Hazard::kind);
    if (king != world.hazards.end() &&
        king->age % king_cycle_ticks == king_cycle_ticks - flame_warning_ticks) {
        spawn_flames(world, king->position, context);
    }
}

}  // namespace game::midnight
