#pragma once

#include <functional>
#include <string_view>

#include "engine/replay/replay.hpp"

namespace engine {

// Plays a replay and passes its CSV trace to `write` in chunks, so that memory use is constant.
Run write_trace(const Replay& replay, const std::function<void(std::string_view)>& write);

}  // namespace engine
