// The measurements that Flap's rules and art share, in world units.
#pragma once

#include "engine/core/resources.hpp"
#include "engine/core/view.hpp"

namespace game::flap {

extern const engine::Resources resources;  // res/flap

inline constexpr engine::Rect world{0, 0, 640, 360};
inline constexpr int boy_width = 60;
inline constexpr int boy_height = 75;
inline constexpr int pipe_width = 20;
inline constexpr int pipe_height = 360;
inline constexpr int scroll_speed = 2;

// A quarter size, with room for the HUD above the ceiling.
inline constexpr engine::View world_view{.camera = {0, -56}, .pixels = 1, .units = 4};
inline constexpr engine::Rect world_on_canvas = world_view.to_canvas(world);

}  // namespace game::flap
