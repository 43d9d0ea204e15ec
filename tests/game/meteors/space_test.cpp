#include "game/meteors/space.hpp"

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::meteors;

namespace {

constexpr int one_pixel = steps_per_pixel;

// Space with the ship at its start, and things placed by their offset from it.
struct SpaceFixture {
    explicit SpaceFixture(Hitbox in_force = Hitbox::shrunken) { context.hitbox = in_force; }

    void add_rock(int dx, int dy, int speed = one_pixel) {
        space.add(Meteor{MeteorKind::rock, {ship_start.x + dx, ship_start.y + dy}, {0, speed}});
    }

    void add_star(int dx, int dy) {
        space.add(Star{{ship_start.x + dx, ship_start.y + dy}, one_pixel});
    }

    void run(int ticks, Buttons held = {}) {
        for (int i = 0; i < ticks; ++i) {
            context.input = {.held = held};
            space.update(context);
        }
    }

    // Returns what it scored.
    int catch_star() {
        const int before = context.status.score;
        add_star(0, 0);
        run(1);
        return context.status.score - before;
    }

    Space space;
    Context context{.random = Random{1}, .status = starting_status};  // keeps every tick's events
};

}  // namespace

TEST_CASE("A meteor counts exactly once") {
    SpaceFixture scene{GENERATE(Hitbox::shrunken, Hitbox::full)};
    scene.add_rock(0, -30);
    scene.run(100);
    CHECK(scene.context.status.lives == 2);
    CHECK(scene.context.events.hits.size() == 1);
}

TEST_CASE("A meteor moves before it is judged and is removed on the tick that it hits") {
    SpaceFixture scene{Hitbox::full};
    scene.add_rock(0, -13);
    scene.run(1);
    CHECK(scene.context.status.lives == 3);  // the edges only touch
    scene.run(1);
    CHECK(scene.space.meteors().empty());
    REQUIRE(scene.context.events.hits.size() == 1);
    CHECK(scene.context.events.hits[0].hazard->box.y == ship_start.y - 11);
}

TEST_CASE("Two meteors at once count twice") {
    SpaceFixture scene{GENERATE(Hitbox::shrunken, Hitbox::full)};
    scene.add_rock(-4, 0);
    scene.add_rock(4, 0);
    scene.run(1);
    CHECK(scene.context.status.lives == 1);
    CHECK(scene.context.events.hits.size() == 2);
}

TEST_CASE("A meteor counts even on the tick after another") {
    SpaceFixture scene;
    for (const int lives : {2, 1}) {
        scene.add_rock(0, 0);
        scene.run(1);
        CHECK(scene.context.status.lives == lives);
    }
}

TEST_CASE("More meteors than lives leave the ship with none") {
    SpaceFixture scene;
    for (int i = 0; i < 5; ++i) {
        scene.add_rock(i, 0);
    }
    scene.run(1);
    CHECK(scene.context.status.lives == 0);
    CHECK(scene.space.meteors().empty());
}

TEST_CASE("A meteor in the same column far above does not count") {
    SpaceFixture scene{GENERATE(Hitbox::shrunken, Hitbox::full)};
    scene.add_rock(0, -80);
    scene.run(10);
    CHECK(scene.context.status.lives == 3);
    CHECK(scene.space.meteors().size() == 1);
}

TEST_CASE("A meteor at an empty corner of the ship hits only the full hitbox") {
    const Hitbox hitbox = GENERATE(Hitbox::shrunken, Hitbox::full);
    SpaceFixture scene{hitbox};
    scene.add_rock(-9, -9, 0);
    scene.run(1);
    CHECK(scene.context.status.lives == (hitbox == Hitbox::full ? 2 : 3));
}

TEST_CASE("A star is caught once by the very corner of the box under either hitbox") {
    SpaceFixture scene{GENERATE(Hitbox::shrunken, Hitbox::full)};
    scene.add_star(1 - star_size, -1 - star_size);
    scene.run(1);
    CHECK(scene.context.status.score == 0);
    scene.run(1);
    CHECK(scene.context.status.score == 1);
    scene.run(50);
    CHECK(scene.context.status.score == 1);
}

TEST_CASE("Stars in a row score more each time up to five") {
    SpaceFixture scene;
    for (const int points : {1, 2, 3, 4, 5, 5}) {
        CHECK(scene.catch_star() == points);
        CHECK(scene.context.events.happenings.back().points == points);
    }
}

TEST_CASE("A missed star or a hit ends the streak") {
    SpaceFixture scene;
    scene.catch_star();
    SECTION("a missed star") {
        scene.add_star(40, 0);
    }
    SECTION("a hit") {
        scene.add_rock(0, 0);
    }
    scene.run(50);
    CHECK(scene.catch_star() == 1);
}

TEST_CASE("The ship flies in four directions and stays on the screen below the HUD") {
    SpaceFixture scene;
    scene.run(2, {Button::right, Button::up});
    CHECK(corner_of(scene.space.ship().box()) == Point{ship_start.x + 3, ship_start.y - 3});
    scene.run(200, {Button::left, Button::up});
    CHECK(corner_of(scene.space.ship().box()) == Point{0, 10});
    scene.run(200, {Button::right, Button::down});
    CHECK(corner_of(scene.space.ship().box()) == Point{148, 108});
}
