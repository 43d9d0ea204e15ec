// Pictures of a replay, made with no window.
#pragma once

#include <functional>

#include "engine/console/render/run_renderer.hpp"
#include "engine/formats/gif_writer.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// Adds the ticks after the renderer's own, up to `last_tick`, which the run must reach.
// Calls progress(tick) after each frame.
void encode_replay_gif(RunRenderer& renderer, const InputLog& input, int last_tick, GifWriter& gif,
                       const std::function<void(int)>& progress);

}  // namespace engine
