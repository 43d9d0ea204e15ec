#pragma once

#include "engine/core/game.hpp"

namespace game::hunt {

std::unique_ptr<engine::AnyGame> make_classic(engine::Context& context);
std::unique_ptr<engine::AnyGame> make_arcade(engine::Context& context);

}  // namespace game::hunt
