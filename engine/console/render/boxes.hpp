// Draws the shapes that is_hit is really given.
#pragma once

#include <span>

#include "engine/core/body.hpp"

namespace engine {

Colour get_role_colour(Role role);
Colour darken_colour(Colour role_colour);

// Redraws the pictures in two dark colours, so that even a 4x4 box stands out on them.
void dim_bodies(Canvas& canvas, const Scene& scene, std::span<const Body> bodies);

// A solid line for what hits, and a dotted one for a body's harmless reach.
void draw_boxes(Canvas& canvas, const Scene& scene, std::span<const Body> bodies, Hitbox hitbox);

// The full shape that a hazard would be hitting, had the player chosen it.
void draw_spared_box(Canvas& canvas, const Scene& scene, const Body& player);

}  // namespace engine
