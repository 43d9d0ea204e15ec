// Every number that sets Midnight's difficulty. Lengths are in pixels, durations in ticks, and
// speeds in pixels a tick. docs/games/midnight.md shows how to measure a change.
#pragma once

#include <array>
#include <string_view>

#include "engine/core/fixed.hpp"

namespace game::midnight {

// The area between the houses and the status bar.
inline constexpr engine::Rect field{0, 32, 160, 80};

inline constexpr int max_lives = 3;
inline constexpr int extra_life_candy_count =
    6;  // a delivery this large restores a life, once a street
inline constexpr int points_per_spare_life = 500;
inline constexpr int hour_ticks = 1350;
inline constexpr int countdown_ticks = 150;  // the end of the hour is announced for this long
inline constexpr int interlude_ticks = 100;
inline constexpr int street_change_tick = 26;  // of the interlude
inline constexpr int ending_ticks = 330;
inline constexpr int invulnerable_ticks = 60;

// Each tier multiplies the value of every candy in the sack: by 1, 2, 3, 4 and 5.
struct SackTier {
    int candy_count;  // the tier starts at this count
    int box_size;
    engine::Fixed speed;
};

inline constexpr std::array sack_tiers{SackTier{0, 8, 1.75}, SackTier{3, 10, 1.65},
                                       SackTier{6, 12, 1.55}, SackTier{10, 14, 1.45},
                                       SackTier{15, 16, 1.35}};

constexpr int get_tier_index(int candy_count) {
    int index = 0;
    for (const SackTier& tier : sack_tiers) {
        index += candy_count >= tier.candy_count ? 1 : 0;
    }
    return index - 1;
}

inline constexpr int boy_inset = 2;
inline constexpr int max_corner_slide = 6;

inline constexpr int duck_box_size = 6;
inline constexpr int max_duck_meter = 48;  // ducking uses 1 a tick
inline constexpr int duck_start_cost = 3;  // so that tapping is no cheaper than holding
inline constexpr int graze_margin = 4;     // around the standing box
inline constexpr int graze_refill = 12;
inline constexpr int graze_cooldown_ticks = 45;

inline constexpr int candy_on_street = 3;
inline constexpr int candy_size = 8;
inline constexpr int candy_inset = 1;
inline constexpr int candy_clearance = 12;  // from the boy, when it appears
inline constexpr int hedge_gap_width = 10;

inline constexpr int spawn_interval_ticks = 100;
inline constexpr int spawn_clearance = 40;  // from the boy
inline constexpr int ghost_spacing = 6;
inline constexpr int warning_ticks = 45;

// Ghosts gain their base speed again for this many candies in the sack, and for this much overtime.
inline constexpr int speed_doubling_candy_count = 18;
inline constexpr int speed_doubling_overtime_ticks = 100;

inline constexpr engine::Fixed round_ghost_speed = 0.8;  // on each axis

inline constexpr int dasher_chase_ticks = 60;
inline constexpr int dasher_aim_ticks = 27;
inline constexpr int dasher_dash_ticks = 28;
inline constexpr engine::Fixed dasher_speed = 4;

inline constexpr int bats_per_flock = 5;
inline constexpr int bat_spacing = 14;
inline constexpr engine::Fixed bat_speed = 1.75;

inline constexpr engine::Fixed king_speed = 0.3;
inline constexpr int king_cycle_ticks = 130;  // one ring of flames a cycle
inline constexpr int first_ring_flame_count = 7;
inline constexpr int ticks_per_extra_flame = 200;
inline constexpr int flame_warning_ticks = 30;
inline constexpr engine::Fixed flame_speed = 1;

struct StreetRules {
    std::string_view name;
    int candy_points;
    engine::Fixed ghost_speed;
    int ghost_count;
    int flock_interval_ticks = 0;  // 0 for no bats
    int round_ghost_count = 0;
    int dasher_count = 0;
    int king_count = 0;
};

inline constexpr std::array street_rules{
    StreetRules{.name = "Maple Lane", .candy_points = 10, .ghost_speed = 0.38, .ghost_count = 2},
    StreetRules{.name = "Hedge Row", .candy_points = 15, .ghost_speed = 0.42, .ghost_count = 2},
    StreetRules{.name = "Belfry Square",
                .candy_points = 20,
                .ghost_speed = 0.42,
                .ghost_count = 2,
                .flock_interval_ticks = 150},
    StreetRules{.name = "Puddle Walk",
                .candy_points = 25,
                .ghost_speed = 0.46,
                .ghost_count = 2,
                .flock_interval_ticks = 300,
                .round_ghost_count = 4},
    StreetRules{.name = "Grave End",
                .candy_points = 30,
                .ghost_speed = 0.5,
                .ghost_count = 2,
                .flock_interval_ticks = 300,
                .dasher_count = 3},
    StreetRules{.name = "King's Road",
                .candy_points = 40,
                .ghost_speed = 0.55,
                .ghost_count = 1,
                .flock_interval_ticks = 330,
                .dasher_count = 2,
                .king_count = 1}};

inline constexpr int street_count = street_rules.size();

}  // namespace game::midnight
