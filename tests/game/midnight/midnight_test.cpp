#include "game/midnight/midnight.hpp"

#include "engine/core/text.hpp"
#include "tests/game/midnight/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;
using namespace game::midnight;
using test::MidnightFixture;

TEST_CASE_METHOD(MidnightFixture, "Midnight's candy goes into the sack and scores nothing yet") {
    world.candies[0] = world.boy.get_box();
    step();
    CHECK(world.boy.candy_count == 1);
    CHECK(context.events.pickups.size() == 1);
    CHECK(context.status.score == 0);
    CHECK_FALSE(is_hit(world.candies[0], world.boy.get_box()));
}

TEST_CASE_METHOD(MidnightFixture, "A larger sack has a larger box and banks more for each candy") {
    const auto [candy_count, box_size, points] = GENERATE(table<int, int, int>({{1, 8, 10},
                                                                                {2, 8, 20},
                                                                                {3, 10, 60},
                                                                                {6, 12, 180},
                                                                                {10, 14, 400},
                                                                                {15, 16, 750},
                                                                                {30, 16, 1500}}));
    world.boy.candy_count = candy_count;
    step({}, 4);
    CHECK(world.boy.box_size == box_size);

    const int porch_index = world.lit_porch_index;
    deliver(candy_count);
    CHECK(context.status.score == points);
    CHECK(world.lit_porch_index != porch_index);
    step();
    CHECK(world.boy.box_size == 8);
}

TEST_CASE_METHOD(MidnightFixture, "A dark porch takes no delivery") {
    world.boy.candy_count = 2;
    const Rect dark_porch = world.street.porches[(world.lit_porch_index + 1) % porch_count];
    world.boy.centre = {centre_of(dark_porch).x, field.y + 4};
    step();
    CHECK(world.boy.candy_count == 2);
}

TEST_CASE_METHOD(MidnightFixture, "A hit spills the sack and costs one life in two seconds") {
    world.boy = {.box_size = 14, .candy_count = 10};
    add_flame({0, 0});
    step();
    CHECK(context.events.hits.size() == 1);
    CHECK(world.boy.candy_count == 0);
    CHECK(world.boy.box_size == 14);  // the trace shows the box that was hit
    step({}, invulnerable_ticks - 1);
    CHECK(context.status.lives == 2);
    CHECK(context.status.score == 0);
    step();
    CHECK(context.status.lives == 1);
}

TEST_CASE_METHOD(MidnightFixture, "The sack and the duck and the hitbox each decide a hit") {
    const auto [candy_count, is_ducking, hitbox, nearest_miss] =
        GENERATE(table<int, bool, Hitbox, int>({{0, false, Hitbox::shrunken, 4},
                                                {0, false, Hitbox::full, 7},
                                                {15, false, Hitbox::shrunken, 8},
                                                {15, false, Hitbox::full, 11},
                                                {15, true, Hitbox::shrunken, 3},
                                                {15, true, Hitbox::full, 6}}));
    const Buttons held = is_ducking ? Buttons{Button::action} : Buttons{};
    context.hitbox = hitbox;
    world.boy.candy_count = candy_count;
    step(held, 4);
    add_flame({nearest_miss, 0});
    step(held);
    CHECK(context.status.lives == 3);
    add_flame({nearest_miss - 1, 0});
    step(held);
    CHECK(context.status.lives == 2);
}

TEST_CASE_METHOD(MidnightFixture, "He cannot collect while he ducks") {
    world.candies[0] = world.boy.get_box();
    step({Button::action}, 10);
    CHECK(world.boy.candy_count == 0);
    step();
    CHECK(world.boy.candy_count == 1);
}

TEST_CASE_METHOD(MidnightFixture, "Only a graze refills the duck meter") {
    world.boy.duck_meter = 0;
    step({}, 10);
    CHECK(world.boy.duck_meter == 0);
    add_flame({9, 0});
    step({}, graze_cooldown_ticks);
    CHECK(world.boy.duck_meter == graze_refill);
    step();
    CHECK(world.boy.duck_meter == 2 * graze_refill);
}

TEST_CASE_METHOD(MidnightFixture, "A large delivery restores one life on each street") {
    context.status.lives = 1;
    step();
    deliver(extra_life_candy_count - 1);
    CHECK(context.status.lives == 1);
    deliver(extra_life_candy_count);
    CHECK(context.status.lives == 2);
    deliver(extra_life_candy_count);
    CHECK(context.status.lives == 2);

    world.stage_ticks = hour_ticks;
    deliver(0);
    step({}, interlude_ticks + 1);
    deliver(extra_life_candy_count);
    CHECK(context.status.lives == 3);
}

TEST_CASE_METHOD(MidnightFixture, "Each hour ends at the lit porch and the sixth wins the game") {
    for (int level = 1; level <= street_count; ++level) {
        REQUIRE(context.status.level == level);
        CHECK(context.tune->name == concat("tunes/street", level));
        world.boy.centre = {80, field.y + 12};
        world.stage_ticks = hour_ticks - 1;
        step({}, 3);
        REQUIRE(world.is_overtime());
        CHECK(context.tune->name == "tunes/overtime");
        deliver(0);
        step({}, level < street_count ? interlude_ticks : street_change_tick);
    }
    CHECK(context.status.score == max_lives * points_per_spare_life);
    step({}, ending_ticks - 1);
    CHECK(context.status.phase == Phase::playing);
    step();
    CHECK(context.status.phase == Phase::won);
}

TEST_CASE_METHOD(MidnightFixture,
                 "Every hazard is announced for a second and starts clear of him") {
    world.street = generate_street(GENERATE(range(0, street_count)), context.random);
    int spawn_count = 0;
    for (int tick = 0; tick < 800; ++tick) {
        world.boy.invulnerable_ticks_left = 2;
        const auto count_active = [&] {
            return std::ranges::count_if(world.hazards, &Hazard::is_active);
        };
        const auto max_active =
            count_active() + std::ranges::count(world.hazards, -1, &Hazard::age);
        const std::size_t previous_count = world.hazards.size();
        step();
        REQUIRE(count_active() <= max_active);
        if (world.hazards.size() > previous_count) {
            ++spawn_count;
            const Hazard& newest = world.hazards.back();
            REQUIRE(newest.age <= -30);
            REQUIRE((newest.kind == HazardKind::flame ||
                     !is_hit(newest.get_box(), shrunk(world.boy.get_box(), -24))));
        }
    }
    CHECK(spawn_count >= 2);
}

TEST_CASE_METHOD(MidnightFixture, "A dasher stands still while it aims and keeps to that path") {
    Hazard dasher{.kind = HazardKind::dasher, .age = dasher_chase_ticks - 1, .position = {20, 72}};
    for (int tick = 0; tick < dasher_aim_ticks; ++tick) {
        dasher.update(world.boy, 1);
        REQUIRE(dasher.position == Vector{20, 72});
        world.boy.centre.y = 40;
    }
    for (int tick = 0; tick < dasher_dash_ticks; ++tick) {
        dasher.update(world.boy, 1);
    }
    CHECK(dasher.position == Vector{20 + dasher_speed * dasher_dash_ticks, 72});
}

TEST_CASE("Midnight's golden replay wins in about five minutes") {
    const Run run = play_back(test::read_golden_replay("midnight"));
    CHECK(run.status().phase == Phase::won);
    CHECK(run.tick() / 30 / 60 == 5);
}
