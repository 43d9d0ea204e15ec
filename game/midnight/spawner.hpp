#pragma once

#include "engine/core/context.hpp"
#include "game/midnight/world.hpp"

namespace game::midnight {

// Adds the hazards that are due on this tick. Each starts with a warning.
void spawn_hazards(World& world, engine::Context& context);

}  // namespace game::midnight
