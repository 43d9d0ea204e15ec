// Drawing. It reads the world and changes nothing.
#pragma once

#include "engine/core/canvas.hpp"
#include "game/midnight/world.hpp"

namespace game::midnight {

// The whole frame. The warnings, the boy and the hazards come last, so that nothing covers them.
void draw_world(engine::Canvas& canvas, const World& world);

// Its layers.
void draw_scenery(engine::Canvas& canvas, const World& world);
void draw_warnings(engine::Canvas& canvas, const World& world);
void draw_status_bar(engine::Canvas& canvas, const World& world);
void draw_interlude(engine::Canvas& canvas, const World& world);
void draw_ending(engine::Canvas& canvas, const World& world);

// Parts that several layers use.
void draw_stars(engine::Canvas& canvas, engine::Rect area, int star_count, int tick);
void draw_duck_meter(engine::Canvas& canvas, engine::Rect area, const Boy& boy);
void draw_outlined_sprite(engine::Canvas& canvas, const engine::Sprite& sprite,
                          engine::Point corner, engine::Flip flip = engine::Flip::none);

// Every second pixel of `area`, like a chessboard.
void fill_dithered(engine::Canvas& canvas, engine::Rect area, engine::Colour colour);

// Half the width of a disc, in the row of pixels that is `dy` below its centre.
int compute_half_chord(int radius, int dy);

// A sine wave from -amplitude to amplitude, rounded to whole pixels.
int compute_wave(int degrees, int amplitude);

}  // namespace game::midnight
