// The whole state of a run of Midnight, apart from the score and lives in the Context.
#pragma once

#include <array>
#include <vector>

#include "game/midnight/hazard.hpp"

namespace game::midnight {

enum class Stage { street, interlude, ending };

inline constexpr engine::Point ending_boy_centre{80, 76};

// Candy that left the sack, kept for its animation.
struct SackTransfer {
    engine::Point origin{};
    int porch_index = 0;
    int candy_count = 0;
    int points = 0;
    int tick = -1000;
    bool has_restored_life = false;
};

struct World {
    Stage stage = Stage::street;
    int tick = 0;
    int stage_ticks = 0;
    Street street{};
    Boy boy{};
    std::vector<Hazard> hazards{};
    std::array<engine::Rect, candy_on_street> candies{};
    int lit_porch_index = 0;
    int delivered_candy_count = 0;       // in the whole run
    bool is_extra_life_spent = false;    // on this street
    bool is_extra_life_offered = false;  // it is not spent, and a life is missing
    int life_bonus = 0;                  // awarded at the ending
    int last_growth_tick = -1000;        // when the sack reached its tier
    int last_graze_event_tick = -1000;
    SackTransfer last_delivery{};
    SackTransfer last_spill{};

    // Once the hour has struck, the candy is gone and the lit porch is the exit.
    bool is_overtime() const { return stage == Stage::street && stage_ticks >= hour_ticks; }
    bool has_candies() const { return stage == Stage::street && stage_ticks < hour_ticks; }

    engine::Rect get_lit_porch() const { return street.porches[lit_porch_index]; }

    int get_points_per_candy() const {
        return street.get_rules().candy_points * (get_tier_index(boy.candy_count) + 1);
    }
    int get_sack_points() const { return boy.candy_count * get_points_per_candy(); }
};

}  // namespace game::midnight
