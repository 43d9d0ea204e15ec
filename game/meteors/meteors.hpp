#pragma once

#include "engine/core/game.hpp"
#include "game/meteors/art.hpp"

namespace game::meteors {

std::unique_ptr<engine::AnyGame> make_meteors(engine::Context& context);

}  // namespace game::meteors
