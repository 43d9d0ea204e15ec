// CRC-32 checksums of rendered frames. After a deliberate change to the picture, view the new
// frames, then update the checksum. A change to the rules belongs in golden_test.cpp.
#include <zlib.h>

#include "engine/console/render/run_renderer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using namespace game;

namespace {

uLong add_to_checksum(uLong checksum, const Canvas& frame) {
    return crc32_z(checksum, frame.pixels().data(), frame.pixels().size());
}

}  // namespace

TEST_CASE("Golden replays render the same frames") {
    constexpr int tick_stride = 7;
    const auto [name, expected] = GENERATE(table<std::string, uLong>({
        {"arcade-full", 0xcab5fabd},
        {"arcade", 0xa733b251},
        {"classic", 0xb5c9c47e},
        {"flap-full", 0x9d4fa402},
        {"flap", 0xb7ec9b4f},
        {"hop-full", 0x21a1de7e},
        {"hop", 0x0e0d5d40},
        {"meteors-full", 0x74567412},
        {"meteors", 0x45d96a82},
        {"midnight-full", 0x081373b6},
        {"midnight", 0xf013a394},
        {"practice", 0x28227328},
    }));
    const Replay replay = test::read_golden_replay(name);
    RunRenderer renderer{replay.setup};
    Canvas frame;
    uLong checksum = 0;
    for (int tick = 0; tick < replay.input.ticks() + tick_stride; tick += tick_stride) {
        advance_to_tick(renderer, replay.input, tick);
        renderer.draw(frame, {.boxes = tick % 2 == 1});
        checksum = add_to_checksum(checksum, frame);
    }
    CAPTURE(name);
    CHECK(checksum == expected);
}

TEST_CASE("Every screen renders the same frame") {
    // The second column is the keys pressed in the menu. "wait" is 400 ticks with no key.
    const auto [name, keys, expected] = GENERATE(table<std::string, std::string, uLong>({
        {"menu", "", 0x40abe3af},
        {"demo", "wait", 0x3224739e},
        {"start card", "enter", 0x88d3a434},
        {"pause", "down enter right escape", 0xa34ed723},
        {"game over", "down enter right wait", 0x15842cfc},
        {"review", "down enter right wait up", 0x993ca3bf},
        {"viewer", "down enter right wait down", 0xb9b38168},
        {"viewer menu", "down enter right wait down h", 0x9e261d79},
        {"daily card", "down right enter", 0x10581e9c},
        {"race", "down enter right wait down h down down down down enter down down down down down",
         0x9f899e43},
        {"lab boxes", "up up up up enter", 0x09e933a2},
        {"lab circles", "up up up up enter enter", 0x0cfa974c},
        {"lab test", "up up up up enter enter enter right wait", 0xa0b7baa9},
        {"lab quiz", "up up up up enter enter enter enter enter", 0x13edc7e5},
        {"scores", "up up up enter", 0xe4e99ca6},
        {"options", "up up enter", 0x92cb7792},
        {"buttons", "up up enter up up up enter", 0xe401cfd4},
    }));
    test::MemoryHost host;
    test::Player player{host};
    for (const std::string_view key : split_words(keys)) {
        if (key == "wait") {
            player.wait(400);
        } else {
            player.type(key);
        }
    }
    CAPTURE(name);
    CHECK(add_to_checksum(0, player.get_frame()) == expected);
}
