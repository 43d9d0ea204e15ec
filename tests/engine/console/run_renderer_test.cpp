#include "engine/console/render/close_up.hpp"
#include "engine/console/render/timeline.hpp"
#include "engine/core/text_layout.hpp"
#include "game/cartridges.hpp"
#include "tests/engine/console/hidden_pixels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game;

namespace {

Canvas render_frame(const RunRenderer& renderer, RenderOptions options = {}) {
    Canvas canvas{screen_width, screen_height, colour::transparent};
    renderer.draw(canvas, options);
    return canvas;
}

RunRenderer make_renderer(std::string_view id, Hitbox hitbox = Hitbox::shrunken) {
    return RunRenderer{{test::get_cartridge(id), 7, hitbox}};
}

}  // namespace

TEST_CASE("Every game paints every pixel throughout a run and has a hint that fits the screen") {
    for (const Cartridge& cartridge : cartridges()) {
        CAPTURE(cartridge.id);
        CHECK(text_width(cartridge.hint) <= screen_width - 6);  // with its panel
        const Replay replay = test::read_golden_replay(std::string{cartridge.id});
        RunRenderer renderer{replay.setup};
        for (int tick = 0; tick <= replay.input.ticks(); tick += 13) {
            advance_to_tick(renderer, replay.input, tick);
            // Run::draw clears the canvas first, which would hide a pixel that the game skips.
            Canvas canvas{screen_width, screen_height, colour::transparent};
            renderer.run().game().draw(canvas);
            CAPTURE(tick);
            REQUIRE(canvas.find_highest_colour() < fixed_colours.size());
        }
    }
}

TEST_CASE("The boxes that are drawn are those that are tested") {
    for (const auto& [hitbox, box] :
         {std::pair{Hitbox::full, Rect{76, 56, 8, 8}}, {Hitbox::shrunken, Rect{78, 58, 4, 4}}}) {
        const RunRenderer renderer = make_renderer("practice", hitbox);
        const Canvas frame = render_frame(renderer, {.boxes = true});
        for_each_pixel({60, 40, 40, 40}, [&](Point at) {
            const Rect pixel{at.x, at.y, 1, 1};
            CAPTURE(at.x, at.y);
            REQUIRE((frame.at(at.x, at.y) == colour::mint) ==
                    (is_hit(pixel, box) && !is_hit(pixel, shrunk(box, 1))));
        });
    }
}

TEST_CASE("The HUD says when a switch has made the run unranked") {
    RunRenderer renderer = make_renderer("classic");
    CHECK(test::shows(render_frame(renderer), "shrunken"));
    CHECK_FALSE(test::shows(render_frame(renderer), "unranked"));
    renderer.step({Button::hitbox});
    CHECK(test::shows(render_frame(renderer), "full"));
    CHECK(test::shows(render_frame(renderer), "unranked"));
}

TEST_CASE("The HUD never hides the boy") {
    RunRenderer renderer = make_renderer("practice");
    for (int tick = 0; tick < 34; ++tick) {
        renderer.step({Button::left, Button::up});
    }
    const Body boy = renderer.run().bodies().front();
    REQUIRE(boy.box.y == 0);
    CHECK(test::shows(render_frame(renderer), *boy.picture.sprite, corner_of(boy.box),
                      boy.picture.flip));
}

TEST_CASE("No HUD or label or magnifier hides a pixel of the player or of a hazard") {
    for (const Cartridge& cartridge : cartridges()) {
        for (const Replay& replay : {test::read_golden_replay(std::string{cartridge.id}),
                                     test::make_random_replay(cartridge, 13, 600)}) {
            RunRenderer renderer{replay.setup};
            for (int tick = 1;
                 tick < std::min(replay.input.ticks(), 1500) && !renderer.run().is_over();
                 tick += 3) {
                advance_to_tick(renderer, replay.input, tick);
                if (!renderer.run().events().hits.empty() || renderer.run().has_switched_hitbox()) {
                    continue;  // the tested shapes are outlined
                }
                const Canvas frame = render_frame(renderer, {.shake = false});
                CAPTURE(cartridge.id, tick);
                REQUIRE(test::count_hidden_pixels(renderer.run(), frame) == 0);
            }
        }
    }
}

TEST_CASE("Labels that start at one position do not overprint each other") {
    Canvas canvas;
    EffectPainter painter{canvas, {}, true};
    const Rect top_middle{76, 20, 8, 8};
    painter.draw({Event{EventKind::pass, top_middle, 40}, 0}, 500);
    painter.draw({Event{EventKind::level_up, top_middle}, 0}, 500);
    painter.draw({Callout{Callout::Kind::escape, top_middle}, 0}, 500);
    for (const char* const text : {"+40", "Level up!", "spared!"}) {
        CHECK(test::shows(canvas, text));
    }
}

TEST_CASE("Arcade shows what the candy is worth while a ghost is tagged") {
    const Replay replay = test::read_golden_replay("arcade");
    RunRenderer renderer{replay.setup};
    Canvas frame;
    while (!std::ranges::contains(renderer.run().events().happenings, EventKind::graze,
                                  &Event::kind)) {
        REQUIRE_FALSE(renderer.run().is_over());
        renderer.run().draw(frame, {});
        advance_to_tick(renderer, replay.input, renderer.run().tick() + 1);
    }
    CHECK_FALSE(test::shows(frame, "worth"));
    renderer.run().draw(frame, {});
    CHECK(test::shows(frame, "worth 30"));
}

TEST_CASE("Drawing and idling never change the rules") {
    for (const Cartridge& cartridge : cartridges()) {
        const Replay replay = test::make_random_replay(cartridge, 3, 600);
        RunRenderer renderer{replay.setup};
        for (int tick = 1; tick <= 600; ++tick) {
            advance_to_tick(renderer, replay.input, tick);
            renderer.idle();
            render_frame(renderer, {.boxes = tick % 50 == 0});
        }
        const Run plain = play_back(replay);
        CHECK(renderer.run().tick() == plain.tick());
        CHECK(renderer.run().status().score == plain.status().score);
        CHECK(renderer.run().bodies().back().box == plain.bodies().back().box);
    }
}

TEST_CASE("Shake can be turned off") {
    const Replay replay = test::read_golden_replay("classic");
    RunRenderer renderer{replay.setup};
    advance_to_tick(renderer, replay.input, replay.input.ticks());
    CHECK((render_frame(renderer) == render_frame(renderer, {.shake = false})));
    renderer.idle();
    CHECK((render_frame(renderer) != render_frame(renderer, {.shake = false})));
}

TEST_CASE("A seek in either direction shows the picture that plain play shows") {
    for (const Cartridge& cartridge : cartridges()) {
        CAPTURE(cartridge.id);
        const Replay replay = test::read_golden_replay(std::string{cartridge.id});
        Timeline timeline{replay};
        for (const int tick : {700, 129, 128, 127, 1'000'000, 0, 500}) {
            timeline.seek(tick);
            RunRenderer plain{replay.setup};
            advance_to_tick(plain, replay.input, tick);
            CHECK(timeline.tick() == plain.run().tick());
            CHECK((render_frame(timeline.renderer()) == render_frame(plain)));
        }
    }
}

TEST_CASE("The timeline jumps from hit to hit") {
    Timeline timeline{test::read_golden_replay("arcade")};
    REQUIRE(timeline.hit_ticks().size() == 3);
    CHECK_FALSE(timeline.find_previous_hit());
    for (int hits = 1; hits <= 3; ++hits) {
        timeline.seek(timeline.find_next_hit().value());
        CHECK(timeline.renderer().run().hits_taken() == hits);
    }
    CHECK_FALSE(timeline.find_next_hit());
    CHECK(timeline.find_previous_hit() == timeline.hit_ticks()[1]);
}

TEST_CASE("A close-up counts the pixels that two pictures share") {
    const Sprite block{Canvas{4, 4, colour::red}, {0, 0, 4, 4}};
    const auto at = [&](int x, int y) {
        const Rect box{x, y, 16, 16};
        return Body{.name = "block", .role = Role::player, .box = box, .picture = {&block}};
    };
    const Skin skin;
    const View quarter{.units = 4};
    CHECK(CloseUp{{at(0, 0), at(8, 12)}, quarter, skin}.count_shared_pixels() == 2);
    CHECK(CloseUp{{at(0, 0), at(16, 0)}, quarter, skin}.count_shared_pixels() == 0);
}
