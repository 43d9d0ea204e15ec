// How the ship, the meteors and the stars look. Nothing here changes the rules.
#pragma once

#include "engine/core/resources.hpp"
#include "engine/core/skin.hpp"
#include "game/meteors/pieces.hpp"

namespace game::meteors {

extern const engine::Resources resources;  // res/meteors

engine::Picture picture_of(const Ship& ship);
engine::Picture picture_of(const Meteor& meteor);
engine::Picture picture_of(const Star& star);

// The flame grows with the streak of stars.
void draw_exhaust(engine::Canvas& canvas, const Ship& ship, int streak, int ticks);

// Dust or fire behind a meteor, and a warning below a fireball that is still out of sight.
void draw_trail(engine::Canvas& canvas, const Meteor& meteor, int ticks);

}  // namespace game::meteors
