#include "game/meteors/shower.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::meteors;

namespace {

// A shower that goes on whatever becomes of the ship.
struct Sky {
    explicit Sky(std::uint32_t seed) : context{.random = Random{seed}, .hitbox = Hitbox::full} {}

    void step(Buttons held = {}) {
        context.events = {};
        context.input = {.held = held};
        shower.update(space, context);
        space.update(context);
    }

    void run(int ticks, Buttons held = {}) {
        for (int i = 0; i < ticks; ++i) {
            step(held);
        }
    }

    Shower shower;
    Space space;
    Context context;
};

struct Weather {
    double meteors;  // in play on an average tick
    double speed;    // of an average meteor
};

Weather weather_of_next_level(Sky& sky) {
    double count = 0;
    double speeds = 0;
    for (int i = 0; i < ticks_per_level; ++i) {
        sky.step();
        for (const Meteor& meteor : sky.space.meteors()) {
            ++count;
            speeds += meteor.velocity().y;
        }
    }
    return {count / ticks_per_level, speeds / count};
}

}  // namespace

TEST_CASE("Meteors fall faster and thicker as time passes") {
    Sky sky{GENERATE(1U, 2U, 3U)};
    Weather earlier = weather_of_next_level(sky);
    for (const int level : {7, 19}) {
        sky.run((level - sky.shower.level()) * ticks_per_level);
        const Weather later = weather_of_next_level(sky);
        CHECK(later.meteors > earlier.meteors);
        CHECK(later.speed > earlier.speed);
        earlier = later;
    }
}

TEST_CASE("An hour of meteors never holds more than twenty things at once") {
    Sky sky{1};
    std::size_t most = 0;
    for (int i = 0; i < 60 * 60 * 60; ++i) {
        sky.step();
        most = std::max(most, sky.space.meteors().size() + sky.space.stars().size());
    }
    CHECK(sky.shower.level() == 181);
    CHECK(most <= 20);
}

// Saved replays depend on every number in the shower, up to the hardest level.
TEST_CASE("A seed gives the same shower on every compiler") {
    Sky sky{7};
    std::uint32_t digest = 0;
    while (sky.shower.level() <= 21) {
        sky.step();
        for (const Meteor& meteor : sky.space.meteors()) {
            digest = digest * 31 + meteor.box().x + meteor.box().y + meteor.box().w;
        }
        for (const Star& star : sky.space.stars()) {
            digest = digest * 31 + star.box().x + star.box().y;
        }
    }
    CHECK(digest == 69443319U);
}

TEST_CASE("A fireball is aimed at the ship and announced while it is out of sight") {
    Sky sky{1};
    sky.run(299, {Button::left});
    sky.step();
    const Meteor& fireball = sky.space.meteors().back();
    CHECK(fireball.kind() == MeteorKind::fireball);
    CHECK(centre_of(fireball.box()).x == centre_of(sky.space.ship().box()).x);
    CHECK_FALSE(is_hit(fireball.box(), whole_screen));
    CHECK(std::ranges::count(sky.context.events.happenings, EventKind::warning, &Event::kind) == 1);
}

TEST_CASE("From a bottom corner a full-sized ship gets through every belt by following its star") {
    Sky sky{GENERATE(range(0U, 8U))};
    const Buttons to_corner{GENERATE(Button::left, Button::right), Button::down};
    for (int level = 1; level <= 21; ++level) {
        sky.run(1050, to_corner);

        // The shower's last meteors are not the belt's fault, so fly in a space without them.
        Space belt;
        Context context{.random = Random{1}, .hitbox = Hitbox::full, .status = starting_status};
        for (int i = 0; i < 100; ++i) {
            context.input = {.held = to_corner};
            belt.update(context);
        }
        for (const Meteor& meteor : sky.space.meteors()) {
            if (meteor.box().y < 0) {
                belt.add(meteor);
            }
        }
        REQUIRE(belt.meteors().size() >= 8);
        belt.add(sky.space.stars().back());
        const int gap_x = centre_of(belt.stars().back().box()).x;
        while (!belt.meteors().empty()) {
            const bool gap_is_left = gap_x < centre_of(belt.ship().box()).x;
            context.input = {.held = {gap_is_left ? Button::left : Button::right}};
            belt.update(context);
        }
        CHECK(context.status.lives == starting_status.lives);
        CHECK(context.status.score == 1);
        sky.run(ticks_per_level - 1050);
    }
}
