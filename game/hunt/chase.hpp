// How ghosts enter and move, in Classic and Arcade.
#pragma once

#include "game/hunt/field.hpp"

namespace game::hunt {

constexpr engine::Rect far_corner_from(engine::Rect boy) {
    return {boy.x <= max_x / 2 ? max_x : 0, boy.y <= max_y / 2 ? max_y : 0, body_size, body_size};
}

constexpr engine::Rect step_toward(engine::Rect ghost, engine::Point target) {
    return moved(ghost, {engine::sign(target.x - ghost.x), engine::sign(target.y - ghost.y)});
}

}  // namespace game::hunt
