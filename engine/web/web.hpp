#pragma once

#include "engine/console/config.hpp"

namespace engine {

// A program that is built as a page defines this function, in place of main.
ConsoleConfig make_web_config();

}  // namespace engine
