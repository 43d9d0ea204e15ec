#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/replay/replay.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"

using namespace engine;

namespace {

constexpr Buttons flap_button{Button::action};

Run start(std::uint32_t seed = 1, Hitbox hitbox = Hitbox::shrunken) {
    return Run{{test::get_cartridge("flap"), seed, hitbox}};
}

Rect boy_of(const Run& run) {
    return run.bodies().front().box;
}

// Flaps whenever the boy's feet sink below this line.
void hover(Run& run, int line) {
    const Rect boy = boy_of(run);
    run.step(boy.y + boy.h > line && !run.held().any() ? flap_button : Buttons{});
}

// Hovers just above the next lower pipe, for as many ticks as it takes to reach `tick`.
void fly_until(Run& run, int tick) {
    while (run.tick() < tick && !run.is_over()) {
        const std::vector<Body> bodies = run.bodies();
        const auto next = std::ranges::find_if(bodies, [](const Body& body) {
            return body.name == "pipe" && body.box.y > 0 && body.box.x + body.box.w > 208;
        });
        hover(run, next == bodies.end() ? 240 : next->box.y - 4);
    }
}

std::string without_pipes(const std::string& trace) {
    std::string kept;
    for (const std::string& line : test::split_text(trace, '\n')) {
        if (!line.contains(",pipe,")) {
            kept += line + '\n';
        }
    }
    return kept;
}

}  // namespace

TEST_CASE("Flap reproduces the boy's rows of the reference trace byte for byte") {
    if (const auto directory = test::find_shared_file("reference")) {
        const test::Outcome outcome =
            test::run({test::candy_hunt, "replay", *directory / "flap.toml", "--trace"});
        CHECK(outcome.status == 0);
        CHECK((without_pipes(outcome.out) == test::read_contents(*directory / "flap-boy.csv")));
    }
}

TEST_CASE("A boy who never flaps meets the floor on tick 52 under either hitbox") {
    Run run = start(1, GENERATE(Hitbox::shrunken, Hitbox::full));
    CHECK(boy_of(run) == Rect{200, 150, 60, 75});
    while (!run.is_over()) {
        run.step({});
    }
    CHECK(run.tick() == 52);  // 150 + 0.1 * 52 * 53 / 2 is the first height past 285
    CHECK(run.status().phase == Phase::lost);
    CHECK(run.status().lives == 0);
    REQUIRE(run.events().hits.size() == 1);
    CHECK(run.events().hits[0].cause == "the floor");
}

TEST_CASE("The ceiling judges the boy's exact height with no inset") {
    Run run = start(1, GENERATE(Hitbox::shrunken, Hitbox::full));
    while (!run.is_over()) {
        run.step(run.tick() == 0 || run.tick() == 30 ? flap_button : Buttons{});
    }
    CHECK(boy_of(run).y == 0);  // less than a unit too high, which truncation hides
    REQUIRE(run.events().hits.size() == 1);
    CHECK(run.events().hits[0].cause == "the ceiling");
}

TEST_CASE("Holding the button flaps only once") {
    Run holding = start();
    Run tapping = start();
    for (int i = 0; i < 60; ++i) {
        holding.step(flap_button);
        tapping.step(i == 0 ? flap_button : Buttons{});
    }
    CHECK(boy_of(holding) == boy_of(tapping));
    CHECK(boy_of(holding).y < 150);
}

TEST_CASE("Every 120th tick brings a wall of two pipes around a seeded hole") {
    const std::uint32_t seed = GENERATE(0U, 7U, 4294967295U);
    Run run = start(seed);
    Random random{seed};
    fly_until(run, 119);
    CHECK(run.bodies().size() == 1);
    for (int wall = 1; wall <= 5; ++wall) {
        fly_until(run, 120 * wall);
        const int top = random.between(0, 149);
        const std::vector<Body> bodies = run.bodies();
        CHECK(bodies[bodies.size() - 2].box == Rect{638, top - 360, 20, 360});
        CHECK(bodies.back().box == Rect{638, top + 170, 20, 360});
    }
}

TEST_CASE("A wall scores as it gets left of the boy and is dropped as it leaves the screen") {
    Run run = start();
    fly_until(run, 339);
    CHECK(run.bodies()[1].box.x == 200);
    CHECK(run.status().score == 0);
    fly_until(run, 340);
    CHECK(run.status().score == 1);
    CHECK(std::ranges::count(run.events().happenings, EventKind::pass, &Event::kind) == 1);
    fly_until(run, 448);
    CHECK(run.bodies()[1].box.x == -18);
    fly_until(run, 449);
    CHECK(run.bodies()[1].box.x == 220);
    CHECK(run.status().score == 1);
}

TEST_CASE("The shrunken hitbox insets the boy by 8 and leaves the pipes whole") {
    const Hitbox hitbox = GENERATE(Hitbox::shrunken, Hitbox::full);
    Run run = start(1, hitbox);
    while (!run.is_over()) {
        hover(run, 350);  // far below this seed's first hole
    }
    REQUIRE(run.events().hits.size() == 1);
    const Hit& hit = run.events().hits[0];
    REQUIRE(hit.hazard);
    CHECK(hit.hazard->box.x == (hitbox == Hitbox::full ? 258 : 250));
    CHECK(hit.happens_under(Hitbox::shrunken) == (hitbox == Hitbox::shrunken));
}

TEST_CASE("A long flight scores every wall and never holds more than three") {
    Run run = start();
    std::size_t most = 0;
    while (run.tick() < 10 * 60 * 60 && !run.is_over()) {
        fly_until(run, run.tick() + 1);
        most = std::max(most, run.bodies().size());
    }
    CHECK(run.status().score == 298);
    CHECK(most == 1 + 3 * 2);
}

TEST_CASE("The Flap demo plays back to its recorded score") {
    const Replay demo = test::read_demo("flap");
    const Run run = play_back(demo);
    CHECK(run.status().score == demo.score);
    CHECK_FALSE(run.is_over());
}
