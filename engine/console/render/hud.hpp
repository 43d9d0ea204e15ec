#pragma once

#include <string>

#include "engine/replay/run.hpp"

namespace engine {

inline constexpr int hud_height = 10;

// How every screen shows a hitbox.
std::string format_hitbox_label(Hitbox hitbox);
Colour get_hitbox_colour(Hitbox hitbox);

struct HudState {
    bool unranked = false;
    bool just_switched = false;  // the hitbox lights up
    int phantom_count = 0;       // shown in a game that has no lives to show
};

// One line along the top. A part of it fades when the player or a prize is under it.
void draw_hud(Canvas& canvas, const Run& run, std::span<const Body> bodies, HudState state);

}  // namespace engine
