#include "engine/console/synth.hpp"
#include "engine/replay/replay.hpp"
#include "game/hop/course.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game;

namespace {

Replay walkthrough() {
    return test::read_golden_replay("hop");
}

// Calls visit(run) after each tick, and returns the finished run.
template <class Visit>
Run watch(const Replay& replay, Visit visit) {
    Run run{replay.setup};
    replay.input.for_each_tick(0, replay.input.ticks(), [&](Buttons held) {
        run.step(held);
        visit(run);
        return !run.is_over();
    });
    return run;
}

}  // namespace

TEST_CASE("Every level of Hop can be beaten unhurt and with every sweet under either hitbox") {
    Replay replay = walkthrough();
    replay.setup.hitbox = GENERATE(Hitbox::shrunken, Hitbox::full);

    std::vector<int> uneaten;
    for (const hop::Level& level : hop::built_in_levels()) {
        uneaten.push_back(hop::Course{level}.sweets_in_all());
    }
    const Run end = watch(replay, [&](const Run& run) {
        for (const Event& event : run.events().happenings) {
            uneaten[run.status().level - 1] -= event.kind == EventKind::collect ? 1 : 0;
        }
    });
    CHECK(uneaten == std::vector<int>(uneaten.size(), 0));
    CHECK(end.status().phase == Phase::won);
    CHECK(end.hits_taken() == 0);
    CHECK(end.status().score == replay.score);
    CHECK(end.status().score >= end.cartridge().medals.value().back());
}

TEST_CASE("Hop's walkthrough needs no more than six changes of the buttons a second") {
    const Replay replay = walkthrough();
    int tick = 0;
    for (const InputLog::InputSegment segment : replay.input.segments()) {
        REQUIRE(segment.last_tick - tick >= 10);
        tick = segment.last_tick;
    }
}

TEST_CASE("Hop paints every pixel and draws the boy where his body is") {
    watch(walkthrough(), [](const Run& run) {
        if (run.tick() % 50 != 0 && !run.is_over()) {
            return;
        }
        CAPTURE(run.tick());
        Canvas canvas{screen_width, screen_height, colour::transparent};
        const Skin skin;
        const Scene scene{&skin, run.game().view()};
        canvas.set_scene(&scene);
        run.game().draw(canvas);
        REQUIRE(std::ranges::max(canvas.pixels()) < fixed_colours.size());

        Canvas again = canvas;
        draw_body(again, run.bodies().front());
        REQUIRE((again == canvas));
    });
}

TEST_CASE("No hazard in Hop can reach a boy who waits where he respawns") {
    for (hop::Level level : hop::built_in_levels()) {
        std::vector<hop::Square> places = level.checkpoints;
        places.push_back(level.start);
        for (const hop::Square place : places) {
            CAPTURE(level.name, place.column);
            level.start = place;
            hop::Course course{level};
            Context context{.random = Random{1}, .hitbox = Hitbox::full};
            bool hit = false;
            while (course.clock() < 600 && !hit) {
                course.move({}, context);
                hit = course.report_hit(context);
            }
            CHECK_FALSE(hit);
        }
    }
}

TEST_CASE("Hop's demo plays back to its score without a hit") {
    const Replay demo = test::read_demo("hop");
    const Run run = play_back(demo);
    CHECK(run.status().score == demo.score);
    CHECK(run.hits_taken() == 0);
}

TEST_CASE("Hop's tune lasts 15 to 30 seconds") {
    const Cartridge& cartridge = *test::get_cartridge("hop");
    const std::size_t seconds = synthesize(cartridge.find_tune()->text).size() / sample_rate;
    CHECK(seconds >= 15);
    CHECK(seconds < 30);
}
