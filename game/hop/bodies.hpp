// The shapes and pictures of the things that collide. `clock` counts the level's ticks.
#pragma once

#include "engine/core/body.hpp"
#include "game/hop/boy.hpp"

namespace game::hop {

// Hazards are tested against his shapes. Tiles and prizes are tested against his reach, which is
// his full box under either hitbox.
engine::Body boy_body(const Boy& boy, bool cheering);

// A ghost has no state: where it is follows from the clock.
engine::Body ghost_body(Patrol patrol, int pace, int clock);

engine::Body spikes_body(Square square, Tile kind);
engine::Body sweet_body(Square square, Tile kind, int clock);
engine::Body goal_body(Square square, int clock);

}  // namespace game::hop
