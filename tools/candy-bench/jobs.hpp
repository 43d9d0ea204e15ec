// The work of the drawing contests. It is random but seeded, so every run does the same.
#pragma once

#include "tools/candy-bench/scene.hpp"

namespace candy_bench {

inline constexpr int calls_in_a_scene = 64;

enum class Placing { inside, over_an_edge, flipped };

DrawingJob sprite_job(int size, Placing placing);
DrawingJob rect_job();
DrawingJob text_job();

// In these two, a whole scene counts as one call.
DrawingJob tilemap_job();
DrawingJob frame_job();

}  // namespace candy_bench
