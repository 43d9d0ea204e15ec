#pragma once

#include "engine/core/resources.hpp"

namespace engine {

// res/console: the menu's tune, the medals, and the sounds of events.
extern const Resources console_resources;

}  // namespace engine
