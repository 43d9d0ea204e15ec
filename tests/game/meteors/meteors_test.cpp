#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/replay/replay.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game;

namespace {

Run start(std::uint32_t seed, Hitbox hitbox) {
    return Run{{test::get_cartridge("meteors"), seed, hitbox}};
}

// No meteor moves more than 3 pixels in a tick.
bool was_listed(const Body& meteor, const std::vector<Body>& tick_before) {
    const Rect nearby = shrunk(meteor.box, -3);
    return std::ranges::any_of(tick_before, [&](const Body& body) {
        return body.name == "meteor" && body.box.w == meteor.box.w &&
               overlap_of(body.box, nearby) == body.box;
    });
}

}  // namespace

// The first level's three fireballs see to that.
TEST_CASE("A ship that never moves is dead within twenty seconds") {
    const Hitbox hitbox = GENERATE(Hitbox::shrunken, Hitbox::full);
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        Run run = start(seed, hitbox);
        for (int i = 0; i < 20 * 60; ++i) {
            run.step({});
        }
        CAPTURE(seed);
        REQUIRE(run.status().phase == Phase::lost);
        REQUIRE(run.status().lives == 0);
    }
}

TEST_CASE("Every life lost in Meteors is a meteor that was listed on the tick before") {
    const Hitbox hitbox = GENERATE(Hitbox::shrunken, Hitbox::full);
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Run run = start(seed, hitbox);
        Random random{seed};
        Buttons held;
        int hits = 0;
        while (!run.is_over()) {
            if (run.tick() % 30 == 0) {
                // Mostly upward, because the top is where meteors are newest.
                held = {Button::up, static_cast<Button>(random.between(0, 3))};
            }
            const std::vector<Body> before = run.bodies();
            run.step(held);
            for (const Hit& hit : run.events().hits) {
                ++hits;
                REQUIRE(hit.happens_under(hitbox));
                REQUIRE(was_listed(*hit.hazard, before));
                REQUIRE(before.front().name == "boy");
            }
        }
        CHECK(hits - static_cast<int>(run.events().hits.size()) < 3);
        CHECK(hits >= 3);
    }
}

// A change to any number of the rules would spoil the replays that players have saved.
TEST_CASE("The Meteors demo plays back to its recorded score") {
    const Replay demo = test::read_demo("meteors");
    const Run run = play_back(demo);
    CHECK(run.tick() == demo.input.ticks());
    CHECK(run.status().score == demo.score);
    CHECK(run.status().lives == 3);
}
