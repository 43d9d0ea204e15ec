#pragma once

#include "engine/core/game.hpp"
#include "game/flap/world.hpp"

namespace game::flap {

std::unique_ptr<engine::AnyGame> make_flap(engine::Context& context);

}  // namespace game::flap
