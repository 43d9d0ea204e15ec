// The words that Hop writes over its world.
#pragma once

#include <string_view>

#include "engine/core/canvas.hpp"

namespace game::hop {

// How a level went, and what each part of that earned.
struct Tally {
    int goal_points;
    int sweets_eaten;
    int sweets_in_all;
    int sweets_points;
    int seconds;
    int time_points;
};

void draw_title(engine::Canvas& canvas, std::string_view name);
void draw_tally(engine::Canvas& canvas, const Tally& tally);
void draw_the_end(engine::Canvas& canvas);

}  // namespace game::hop
