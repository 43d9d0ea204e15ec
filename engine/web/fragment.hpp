#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "engine/console/config.hpp"

namespace engine {

// `fragment` is the part of the page's address after the #: empty, play=GAME, daily=GAME,
// watch=CODE, race=CODE, or the id of an extra screen. The error is a message for the user.
std::expected<LaunchOptions, std::string> parse_fragment(std::string_view fragment,
                                                         const ConsoleConfig& config);

}  // namespace engine
