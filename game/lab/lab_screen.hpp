#pragma once

#include "engine/console/config.hpp"

namespace game {

engine::ExtraScreen make_lab_screen();

}  // namespace game
