// The player: walking, ducking, and a box that grows with the sack.
#pragma once

#include "engine/core/input.hpp"
#include "game/midnight/street.hpp"

namespace game::midnight {

constexpr engine::Rect make_square(engine::Point centre, int size) {
    return {centre.x - size / 2, centre.y - size / 2, size, size};
}

// The box never overlaps a hedge: it grows only where there is room, so he cannot get stuck.
struct Boy {
    engine::Point centre{80, 72};
    int box_size = sack_tiers.front().box_size;
    int candy_count = 0;
    int duck_meter = max_duck_meter;
    int invulnerable_ticks_left = 0;
    int walk_ticks = 0;  // 0 while he stands still
    engine::Point direction{};
    engine::Fixed step_remainder{};  // the part of a pixel that he has yet to move
    bool is_ducking = false;
    bool has_ducked = false;  // on this street
    bool is_facing_left = false;

    const SackTier& get_tier() const { return sack_tiers[get_tier_index(candy_count)]; }
    engine::Rect get_box() const { return make_square(centre, box_size); }
    engine::Rect get_standing_box() const { return make_square(centre, get_tier().box_size); }
    engine::Rect get_graze_box() const { return shrunk(get_standing_box(), -graze_margin); }

    void update(const engine::Input& input, const Street& street);
};

}  // namespace game::midnight
