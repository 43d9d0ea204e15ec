#pragma once

#include <optional>
#include <string>

#include "engine/core/cartridge.hpp"

namespace engine {

// What to tell a user who gave --sprites, if no body of the game has a `picture.skin_cell`.
std::optional<std::string> describe_ignored_skin(const Cartridge& cartridge);

}  // namespace engine
