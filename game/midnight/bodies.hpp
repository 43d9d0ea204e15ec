// The hitboxes and the current animation frame of everything that collides.
#pragma once

#include "engine/core/body.hpp"
#include "game/midnight/world.hpp"

namespace game::midnight {

engine::Body make_boy_body(const World& world);
engine::Body make_hazard_body(const World& world, const Hazard& hazard);
engine::Body make_candy_body(engine::Rect box);

}  // namespace game::midnight
