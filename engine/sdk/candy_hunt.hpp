// The one header of a game that `candy-hunt new` creates. docs/api.md describes it.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/core/cartridge.hpp"
#include "engine/core/fixed.hpp"
#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine::sdk {

// The files of the game's res/ directory.
extern const Resources& resources;

}  // namespace engine::sdk

using engine::sdk::resources;
