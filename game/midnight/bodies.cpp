#include "game/midnight/bodies.hpp"

#include <utility>

#include "game/midnight/art.hpp"

namespace game::midnight {

using namespace engine;

namespace {

constexpr int reaction_pose_ticks = 14;

Flip get_flip(bool is_facing_left) {
    return is_facing_left ? Flip::horizontal : Flip::none;
}

int get_boy_frame(const World& world) {
    const Boy& boy = world.boy;
    if (world.tick - world.last_spill.tick < reaction_pose_ticks) {
        return std::to_underlying(Pose::hurt);
    }
    if (world.stage != Stage::street ||
        world.tick - world.last_delivery.tick < reaction_pose_ticks) {
        return std::to_underlying(world.tick / 8 % 3 == 0 ? Pose::down : Pose::cheering);
    }
    if (boy.walk_ticks == 0) {
        return std::to_underlying(world.tick % 70 > 65 ? Pose::blinking : Pose::down);
    }
    constexpr std::array stride_cycle{1, 0, 2, 0};
    const Pose vertical_pose = boy.direction.y < 0 ? Pose::up : Pose::down;
    return std::to_underlying(boy.direction.x != 0 ? Pose::sideways : vertical_pose) +
           stride_cycle[boy.walk_ticks / 3 % stride_cycle.size()];
}

const Sprite& choose_hazard_sprite(const World& world, const Hazard& hazard) {
    const int frame = std::max(hazard.age, 0) / 4;
    const bool is_laughing = world.boy.invulnerable_ticks_left > 0;
    switch (hazard.kind) {
        case HazardKind::king: {
            const int drifting_frame = is_laughing ? 3 : frame / 3 % 2;
            return get_hazard_sprite(hazard.kind, hazard.is_summoning() ? 2 : drifting_frame);
        }
        case HazardKind::round_ghost: return get_hazard_sprite(hazard.kind, frame / 2);
        case HazardKind::ghost: {
            const bool is_fast = world.is_overtime() || get_tier_index(world.boy.candy_count) >= 3;
            const Mood mood = is_fast ? Mood::angry : Mood::calm;
            return get_hazard_sprite(hazard.kind, frame,
                                     std::to_underlying(is_laughing ? Mood::laughing : mood));
        }
        case HazardKind::dasher:
            return get_hazard_sprite(hazard.kind, frame,
                                     std::to_underlying(hazard.get_dasher_state()));
        default: return get_hazard_sprite(hazard.kind, world.tick / 3);
    }
}

}  // namespace

Body make_boy_body(const World& world) {
    const Boy& boy = world.boy;
    const Rect box = boy.get_box();
    const Rect graze_box = moved(boy.get_graze_box(), {-box.x, -box.y});
    return {.name = "boy",
            .role = Role::player,
            .box = box,
            .inset = boy_inset,
            .picture = {&get_boy_sprite(box.w, get_boy_frame(world)), get_flip(boy.is_facing_left)},
            .reach = Shapes{.shrunken = graze_box, .full = graze_box}};
}

Body make_hazard_body(const World& world, const Hazard& hazard) {
    const HazardShape& shape = hazard.get_shape();
    const Sprite& sprite = choose_hazard_sprite(world, hazard);
    // Wings reach past both sides of the box, and a crown past its top.
    const Point offset{(shape.size - sprite.width()) / 2, shape.size - sprite.height()};
    return {.name = shape.name,
            .role = Role::hazard,
            .box = hazard.get_box(),
            .inset = shape.inset,
            .round = shape.is_round,
            .picture = {&sprite, get_flip(hazard.velocity.x < 0), offset}};
}

Body make_candy_body(Rect box) {
    return {.name = "candy",
            .role = Role::prize,
            .box = box,
            .inset = candy_inset,
            .picture = {&get_candy_sprite(box.x + box.y)}};
}

}  // namespace game::midnight
