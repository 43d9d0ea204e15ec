// How the boy and the pipes look. Nothing here changes the rules.
#pragma once

#include "engine/core/skin.hpp"

namespace game::flap {

// His wings beat down as he flaps, and rise as he slows and falls.
engine::Picture boy_picture(double vy);

// The part of a pipe that shows between the ceiling and the floor. The box is in world units.
engine::Picture pipe_picture(engine::Rect pipe);

}  // namespace game::flap
