#pragma once

#include <span>

#include "engine/core/game.hpp"
#include "game/hop/level.hpp"

namespace game::hop {

// Nothing in Hop is random, so every seed gives the same game.
std::unique_ptr<engine::AnyGame> make_hop(engine::Context& context);

// Hop with other levels. There must be at least one, and they must outlive the game.
std::unique_ptr<engine::AnyGame> make_hop_with(engine::Context& context,
                                               std::span<const Level> levels);

}  // namespace game::hop
