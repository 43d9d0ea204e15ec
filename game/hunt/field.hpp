// The measurements that Practice, Classic and Arcade share.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/core/input.hpp"

namespace game::hunt {

inline constexpr int body_size = 8;  // the boy, the candy and the ghosts alike
inline constexpr int max_x = engine::screen_width - body_size;
inline constexpr int max_y = engine::screen_height - body_size;

constexpr int get_inset(engine::Hitbox hitbox) {
    return hitbox == engine::Hitbox::shrunken ? 2 : 0;
}

}  // namespace game::hunt
