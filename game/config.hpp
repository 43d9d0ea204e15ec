#pragma once

#include "engine/console/config.hpp"

namespace game {

// Candy Hunt, for any host.
engine::ConsoleConfig make_console_config();

}  // namespace game
