// These pin the released rules. If one fails, players' saved scores no longer play back: undo the
// change to the rules, or bring in a new replay format that still plays the old ones.
#include <zlib.h>

#include "engine/replay/replay_code.hpp"
#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game;

TEST_CASE("Golden replays play back to the same score and the same trace") {
    const auto [name, ticks, checksum] = GENERATE(table<std::string, int, uLong>({
        {"arcade-full", 1851, 0xd3bba778},
        {"arcade", 1892, 0xc1f11edb},
        {"classic", 1209, 0x54dc1b4a},
        {"flap-full", 1270, 0x4db1abe3},
        {"flap", 3652, 0xee0a2009},
        {"hop-full", 754, 0x4d7d0d8c},
        {"hop", 7613, 0xd4f9e5dd},
        {"meteors-full", 449, 0x29e18e60},
        {"meteors", 10824, 0x62c40e1c},
        {"midnight-full", 4818, 0x773218ae},
        {"midnight", 9177, 0x4cb9501e},
        {"practice", 900, 0xc9903bbe},
    }));
    CAPTURE(name);
    const Replay replay = test::read_golden_replay(name);
    const Run run = play_back(replay);
    CHECK(run.status().score == replay.score);
    CHECK(run.tick() == ticks);
    const std::string trace = test::make_trace(replay);
    CHECK(crc32_z(0, reinterpret_cast<const Bytef*>(trace.data()), trace.size()) == checksum);
}

TEST_CASE("Every game has a golden replay and a demo that earns its score") {
    for (const Cartridge& cartridge : cartridges()) {
        CAPTURE(cartridge.id);
        CHECK(test::read_golden_replay(std::string{cartridge.id}).setup.cartridge == &cartridge);
        const Replay demo = test::read_demo(cartridge.id);
        CHECK(cartridge.find_demo()->text == encode_replay_code(demo) + "\n");
        CHECK(demo.setup.cartridge == &cartridge);
        CHECK(play_back(demo).status().score == demo.score);
    }
}
