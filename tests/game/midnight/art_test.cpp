#include "game/midnight/art.hpp"

#include "engine/core/text.hpp"
#include "game/midnight/bodies.hpp"
#include "tests/game/midnight/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game::midnight;
using test::MidnightFixture;

namespace {

// The body with each of the sprites, facing both ways.
void append_frames(std::vector<Body>& frames, Body body, const Sprite& sprite) {
    body.picture.sprite = &sprite;
    for (const Flip flip : {Flip::none, Flip::horizontal}) {
        body.picture.flip = flip;
        frames.push_back(body);
    }
}

std::vector<Body> list_boy_frames(int box_size) {
    std::vector<Body> frames;
    for (int frame = 0; frame < boy_frame_count; ++frame) {
        append_frames(frames, make_boy_body({.boy = {.box_size = box_size}}),
                      get_boy_sprite(box_size, frame));
    }
    return frames;
}

std::vector<Body> list_hazard_frames(HazardKind kind) {
    std::vector<Body> frames;
    const int variant_count = kind == HazardKind::ghost || kind == HazardKind::dasher ? 3 : 1;
    for (int i = 0; i < variant_count * hazard_frame_count; ++i) {
        append_frames(frames, make_hazard_body({}, {.kind = kind, .age = 0, .position = {80, 72}}),
                      get_hazard_sprite(kind, i, i / hazard_frame_count));
    }
    return frames;
}

std::vector<Body> list_candy_frames() {
    std::vector<Body> frames;
    for (int index = 0; index < candy_sprite_count; ++index) {
        append_frames(frames, make_candy_body({76, 68, 8, 8}), get_candy_sprite(index));
    }
    return frames;
}

// The pixels that every one of the frames covers, in white.
Canvas intersect_frames(const std::vector<Body>& frames) {
    const Scene scene{&get_default_skin()};
    Canvas mask;
    for_each_pixel(scene.get_area(frames.front()), [&](Point pixel) {
        const bool is_covered = std::ranges::all_of(
            frames, [&](const Body& body) { return scene.covers(body, pixel); });
        mask.pixel(pixel.x, pixel.y, is_covered ? colour::white : colour::black);
    });
    return mask;
}

}  // namespace

// If the pixels common to all frames touch, then so do those of every pair of frames.
TEST_CASE("A shrunken hit in Midnight has pixels touching at every size and frame and offset") {
    const int box_size = GENERATE(6, 8, 10, 12, 14, 16);
    const std::vector<Body> boy_frames = list_boy_frames(box_size);
    const Body& boy = boy_frames.front();
    const Canvas boy_mask = intersect_frames(boy_frames);
    for (int kind = 0; kind <= std::ssize(hazard_shapes); ++kind) {
        const std::vector<Body> frames = kind < std::ssize(hazard_shapes)
                                             ? list_hazard_frames(static_cast<HazardKind>(kind))
                                             : list_candy_frames();
        const Canvas mask = intersect_frames(frames);
        int hit_count = 0;
        int phantom_count = 0;
        for_each_pixel({-21, -21, 43, 43}, [&](Point offset) {
            Body other = frames.front();
            other.box = moved(other.box, offset);
            if (is_hit(boy, other, Hitbox::shrunken)) {
                bool is_touching = false;
                for_each_pixel(overlap_of(boy.box, other.box), [&](Point pixel) {
                    is_touching |= boy_mask.at(pixel.x, pixel.y) == colour::white &&
                                   mask.at(pixel.x - offset.x, pixel.y - offset.y) == colour::white;
                });
                ++hit_count;
                phantom_count += is_touching ? 0 : 1;
            }
        });
        CAPTURE(box_size, frames.front().name);
        CHECK(hit_count > 0);
        CHECK(phantom_count == 0);
    }
}

TEST_CASE("Nothing that Midnight draws covers the boy or a hazard") {
    const Replay replay = test::read_golden_replay("midnight");
    const Scene scene{&get_default_skin()};
    Run run{replay.setup};
    Canvas frame;
    int hidden_count = 0;
    replay.input.for_each_tick(0, replay.input.ticks(), [&](Buttons held) {
        run.step(held);
        if (run.tick() % 23 != 0) {
            return true;
        }
        run.draw(frame, {});
        std::vector<Body> figures = run.bodies();
        std::erase_if(figures, [](const Body& body) {
            return body.role != Role::player && body.role != Role::hazard;
        });
        for (const Body& figure : figures) {
            for_each_pixel(overlap_of(scene.get_area(figure), whole_screen), [&](Point pixel) {
                const auto is_shown = [&](const Body& body) {
                    return scene.get_colour(body, pixel) == frame.at(pixel.x, pixel.y);
                };
                hidden_count += static_cast<int>(scene.covers(figure, pixel) && !is_shown(figure) &&
                                                 std::ranges::none_of(figures, is_shown));
            });
        }
        return true;
    });
    CHECK(hidden_count == 0);
}

TEST_CASE("A user's sprite sheet leaves Midnight's picture as it is") {
    const Canvas sheet{8, 8, colour::red};
    const Sprite cell{sheet, sheet.bounds()};
    const Run run = play_back(test::read_golden_replay("midnight-full"));
    Canvas expected;
    Canvas actual;
    run.draw(expected, {});
    run.draw(actual, Skin{{cell, cell, cell}, {}});
    CHECK(actual == expected);
}

TEST_CASE_METHOD(MidnightFixture, "Midnight shows the time and what is at stake") {
    world.boy.candy_count = 12;
    world.stage_ticks = hour_ticks / 2;
    Canvas frame;
    Midnight{world}.draw(frame);
    for (const char* const text : {"6:30", "12×40=", "+480"}) {
        CAPTURE(text);
        CHECK(test::shows(frame, text));
    }
}

TEST_CASE_METHOD(MidnightFixture, "The warning of every hazard is visible on every street") {
    world.street = generate_street(GENERATE(range(0, street_count)), context.random);
    Canvas empty_frame;
    Midnight{world}.draw(empty_frame);
    for (int kind = 0; kind < std::ssize(hazard_shapes); ++kind) {
        world.hazards = {{.kind = static_cast<HazardKind>(kind),
                          .age = -flame_warning_ticks,
                          .position = {30, 100},
                          .velocity = {1, 0}}};
        Canvas frame;
        Midnight{world}.draw(frame);
        int changed_count = 0;
        for_each_pixel(field, [&](Point at) {
            changed_count += static_cast<int>(frame.at(at.x, at.y) != empty_frame.at(at.x, at.y));
        });
        CAPTURE(kind);
        CHECK(changed_count >= 12);
    }
}
