// The ghosts, bats and flames, and how each moves.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "game/midnight/boy.hpp"

namespace game::midnight {

// From the largest to the smallest.
enum class HazardKind { king, round_ghost, ghost, dasher, bat, flame };

struct HazardShape {
    std::string_view name;
    int size;
    int inset;
    bool is_round;
};

inline constexpr std::array hazard_shapes{
    HazardShape{"king", 24, 3, true},   HazardShape{"round-ghost", 16, 2, true},
    HazardShape{"ghost", 10, 2, false}, HazardShape{"dasher", 10, 2, false},
    HazardShape{"bat", 6, 1, false},    HazardShape{"flame", 6, 1, false}};

enum class DasherState { chasing, aiming, dashing };

struct Hazard {
    HazardKind kind;
    int age;                  // in ticks; negative while it is announced, motionless and harmless
    engine::Vector position;  // of its centre
    engine::Vector velocity{};
    int lead_distance = 0;  // it aims this far ahead of the boy, so that ghosts surround him
    int graze_cooldown = 0;

    const HazardShape& get_shape() const { return hazard_shapes[static_cast<int>(kind)]; }
    engine::Rect get_box() const { return make_square(position.to_point(), get_shape().size); }
    bool is_active() const { return age >= 0; }
    bool has_left_field() const;

    DasherState get_dasher_state() const;

    // The king stands still while a ring of flames is announced around him.
    bool is_summoning() const;

    // A ghost drifts off the others, so that they surround the boy instead of merging into one.
    void avoid(std::span<const Hazard> others);

    void update(const Boy& boy, engine::Fixed ghost_speed);
};

}  // namespace game::midnight
