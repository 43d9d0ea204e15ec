// Hop's sprites, cut from the sheets in res/hop. A `beat` is any count: the frames take turns.
#pragma once

#include "engine/core/sprite.hpp"
#include "game/hop/level.hpp"

namespace game::hop {

// Both in the order of their sheet.
enum class Pose { standing, striding, passing, rising, falling, cheering };
enum class Piece { surface, soil, rich_soil, block, plant, other_plant };

const engine::Sprite& boy_sprite(Pose pose);
const engine::Sprite& ghost_sprite(bool upright, int beat);
const engine::Sprite& candy_sprite(bool glinting);
const engine::Sprite& lollipop_sprite(int beat);
const engine::Sprite& spikes_sprite();
const engine::Sprite& flag_sprite(int beat);
const engine::Sprite& lantern_sprite(bool lit);
const engine::Sprite& home_sprite();

const engine::Sprite& terrain_sprite(Theme theme, Piece piece);

// What stands on the nearer hills: a tree, a cactus, a crystal...
const engine::Sprite& landmark_sprite(Theme theme);

}  // namespace game::hop
