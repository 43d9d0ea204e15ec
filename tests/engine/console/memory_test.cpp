#include <malloc.h>

#include <cstdio>

#include "engine/console/render/run_renderer.hpp"
#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"

using namespace engine;

namespace {

// What is allocated now. A peak would hide growth behind that of an earlier game.
long long get_heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<long long>(heap.uordblks) + static_cast<long long>(heap.hblkhd);
}

}  // namespace

// Most games end long before an hour has passed, so runs follow one another until it has.
TEST_CASE("An hour of play in each game keeps memory flat") {
    if (test::is_sanitized) {
        std::puts("SKIPPED: mallinfo2 does not see AddressSanitizer's allocator");
        return;
    }
    for (const Cartridge& cartridge : game::cartridges()) {
        CAPTURE(cartridge.id);
        const int tick_count = 3600 * cartridge.ticks_per_second;
        const Replay replay = test::make_random_replay(cartridge, 2, tick_count);
        RunRenderer renderer{replay.setup};
        Canvas canvas;
        int tick = 0;
        long long warm_bytes = 0;  // once the game's art has been loaded
        long long max_growth = 0;
        replay.input.for_each_tick(0, tick_count, [&](Buttons held) {
            if (renderer.run().is_over()) {
                renderer = RunRenderer{{&cartridge, static_cast<std::uint32_t>(tick)}};
            }
            renderer.step(held);
            if (++tick % 500 == 0) {
                renderer.draw(canvas);
                warm_bytes = tick <= tick_count / 10 ? get_heap_bytes() : warm_bytes;
                max_growth = std::max(max_growth, get_heap_bytes() - warm_bytes);
            }
            return true;
        });
        CHECK(max_growth < 96 * 1024);
    }
}
