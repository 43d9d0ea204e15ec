#include "engine/desktop/replay_gif.hpp"

namespace engine {

// A frame lasts as long as the ticks that led up to it. Frames are counted back from the last
// tick, so that one is always shown.
void encode_replay_gif(RunRenderer& renderer, const InputLog& input, int last_tick, GifWriter& gif,
                       const std::function<void(int)>& progress) {
    const int rate = renderer.run().cartridge().ticks_per_second;
    const int stride = (rate + max_gif_frames_per_second - 1) / max_gif_frames_per_second;
    Canvas canvas;
    int shown = renderer.run().tick();
    do {
        const int next = std::min(shown + stride + (last_tick - shown) % stride, last_tick);
        advance_to_tick(renderer, input, next);
        renderer.draw(canvas);
        gif.add(canvas, static_cast<double>(next - shown) / rate);
        shown = next;
        progress(shown);
    } while (shown < last_tick);
}

}  // namespace engine
