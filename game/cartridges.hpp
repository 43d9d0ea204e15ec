#pragma once

#include "engine/core/cartridge.hpp"

namespace game {

// In the order of the menu.
engine::Cartridges cartridges();

}  // namespace game
