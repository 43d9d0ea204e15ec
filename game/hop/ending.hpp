// What waits at the end of the last level.
#pragma once

#include "game/hop/course.hpp"

namespace game::hop {

// The gingerbread house, just beyond the goal.
void draw_home(engine::Canvas& canvas, const Course& course);

// `age` counts the ticks since the first one went up.
void draw_fireworks(engine::Canvas& canvas, int age);

}  // namespace game::hop
