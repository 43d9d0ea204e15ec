#include "game/hop/boy.hpp"

#include <cmath>
#include <sstream>

#include "engine/core/random.hpp"
#include "tests/game/hop/helpers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace engine;
using namespace game::hop;

namespace {

constexpr Buttons nothing{};
constexpr Buttons left{Button::left};
constexpr Buttons right{Button::right};
constexpr Buttons action{Button::action};

struct Trial {
    Level level;
    Boy boy = Boy::standing_in(level.start);
    test::Hands hands{};

    // Returns whether he jumped on the last of these ticks.
    bool hold(Buttons held, int ticks = 1) {
        bool jumped = false;
        for (int i = 0; i < ticks; ++i) {
            jumped = boy.update(hands.hold(held), level).jumped;
        }
        return jumped;
    }

    // Returns the number of ticks that it took.
    int hold_until_standing_is(bool standing, Buttons held) {
        int ticks = 0;
        for (; motion().standing != standing && ticks < 1000; ++ticks) {
            hold(held);
        }
        return ticks;
    }

    const Motion& motion() const { return boy.motion(); }
};

// The floor is at y = 500.
Level plain() {
    const std::string air(40, '.');
    const std::string floor(40, '=');
    return test::hop_level({"SF" + air.substr(2), floor, air, air, air, air});
}

Level ledge() {
    return test::hop_level({"SF..................",  //
                            "=====...............",  //
                            "=====...............",  //
                            "=====...............",  //
                            "===================="});
}

// The walls' faces are at x = 100 and 400, the ceiling at y = 600 and the floor at y = 700.
Level room() {
    return test::hop_level({".%%%%%%%%...........",  //
                            ".%......%...........",  //
                            ".%..S...%..........F",  //
                            "===================="});
}

bool touches_solid(const Level& level, Rect box) {
    bool found = false;
    for_each_square(box, [&](Square square) { found = found || level.is_solid(square); });
    return found;
}

// All that he passed over in one tick: first across, then up or down.
bool crossed_solid(const Level& level, Rect from, Rect to) {
    const Rect across{std::min(from.x, to.x), from.y, std::abs(to.x - from.x) + to.w, to.h};
    const Rect upright{to.x, std::min(from.y, to.y), to.w, std::abs(to.y - from.y) + to.h};
    return touches_solid(level, across) || touches_solid(level, upright);
}

// Returns the first tick on which he is inside a solid tile or has passed through one.
std::optional<int> first_fault(const Level& level, Random& random, int top_speed) {
    Square square{};
    do {
        square = {random.between(0, level.columns - 1), random.between(0, level_rows - 1)};
    } while (level.is_solid(square));
    Motion start = Boy::standing_in(square).motion();
    start.standing = false;
    start.vx = random.between(-top_speed * 7, top_speed * 7) / 7.0;
    start.vy = random.between(-top_speed * 7, top_speed * 7) / 7.0;

    Boy boy{start};
    test::Hands hands;
    Buttons held;
    for (int tick = 1; tick <= 200; ++tick) {
        if (random.between(0, 7) == 0) {
            const Buttons button{static_cast<Button>(random.between(0, 4))};
            held = (held & button).any() ? held.without(button) : held | button;
        }
        const Rect before = boy.box();
        boy.update(hands.hold(held), level);
        if (crossed_solid(level, before, boy.box())) {
            return tick;
        }
    }
    return std::nullopt;
}

// Lone tiles, slots exactly his size and diagonal joints: all that a designer would avoid.
Level rubble(Random& random) {
    Level level = plain();
    for (Tile& tile : level.tiles) {
        tile = random.between(0, 3) == 0 ? Tile::block : Tile::air;
    }
    return level;
}

}  // namespace

TEST_CASE("Hop's physics match the reference to 1e-9") {
    const auto path = test::find_shared_file("reference/hop-physics.csv");
    if (!path) {
        return;
    }
    std::string text = test::read_contents(*path);
    std::ranges::replace(text, ',', ' ');
    const std::vector<Line> rows = list_content_lines(text);
    REQUIRE(rows.size() > 300);

    Trial trial{plain(), Boy{{.x = 250, .y = 250}}};
    for (const Line& row : std::span{rows}.subspan(1)) {
        CAPTURE(row.text);
        Buttons held;
        std::stringstream numbers;
        for (const std::string_view word : split_words(row.text)) {
            if (const auto button = find_name(button_names, word)) {
                held.add(static_cast<Button>(*button));
            } else {
                numbers << word << ' ';
            }
        }
        int tick = 0;
        Motion expected;
        numbers >> tick >> expected.x >> expected.y >> expected.vx >> expected.vy >>
            expected.standing;

        trial.hold(held);
        REQUIRE(std::abs(trial.motion().x - expected.x) <= 1e-9);
        REQUIRE(std::abs(trial.motion().y - expected.y) <= 1e-9);
        REQUIRE(std::abs(trial.motion().vx - expected.vx) <= 1e-9);
        REQUIRE(std::abs(trial.motion().vy - expected.vy) <= 1e-9);
        REQUIRE(trial.motion().standing == expected.standing);
    }
}

TEST_CASE("A running jump at 7.2 rises 163.4 and spans 301 in 37 ticks") {
    Trial trial{plain()};
    trial.hold(right, 120);
    CHECK(trial.motion().vx == Approx(7.2).margin(0.001));

    const Motion start = trial.motion();
    trial.hold(right | action);
    int ticks = 1;
    double top = start.y;
    for (; !trial.motion().standing; ++ticks) {
        top = std::min(top, trial.motion().y);
        trial.hold(right);
    }
    CHECK(ticks == 37);
    CHECK(start.y - top == Approx(163.4).margin(0.05));
    CHECK(trial.motion().x - start.x == Approx(301).margin(0.5));
}

TEST_CASE("The boy goes left when both directions are held") {
    Trial trial{room()};
    trial.hold(left | right);
    CHECK(trial.motion().vx == -0.8 * 0.9);
}

TEST_CASE("A wall stops the boy and lets him walk away") {
    const bool rightward = GENERATE(true, false);
    Trial trial{room()};
    const double stop = rightward ? 375 : 125;
    for (int i = 0; i < 100 && trial.motion().x != stop; ++i) {
        trial.hold(rightward ? right : left);
    }
    CHECK(trial.motion().x == stop);
    CHECK(trial.motion().vx == 0);

    trial.hold(rightward ? left : right, 2);
    CHECK(trial.motion().x == Approx(stop + (rightward ? -0.72 : 0.72)));
}

TEST_CASE("A ceiling ends a jump") {
    Trial trial{room()};
    trial.hold(action, 3);
    CHECK(trial.boy.box().y == 600);
    CHECK(trial.motion().vy == 0);
    CHECK_FALSE(trial.motion().standing);
}

TEST_CASE("A press jumps up to five ticks after the boy last stood") {
    const int late = GENERATE(range(2, 9));
    CAPTURE(late);
    Trial trial{ledge()};
    trial.hold_until_standing_is(false, right);  // this ends one tick after he last stood
    trial.hold(right, late - 2);
    CHECK(trial.hold(right | action) == (late <= 5));
    CHECK((trial.motion().vy < 0) == (late <= 5));
}

TEST_CASE("A press up to three ticks before a landing jumps on the tick after it") {
    const int early = GENERATE(range(0, 7));
    CAPTURE(early);
    Trial trial{plain(), Boy{{.x = 250, .y = 250}}};
    const int landing = Trial{trial}.hold_until_standing_is(true, nothing);

    trial.hold(nothing, landing - early - 1);
    CHECK_FALSE(trial.hold(action));
    trial.hold(nothing, early);
    REQUIRE(trial.motion().standing);
    CHECK(trial.hold(nothing) == (early <= 3));
}

TEST_CASE("A jump uses up the grace") {
    Trial trial{ledge()};
    if (GENERATE(true, false)) {
        trial.hold_until_standing_is(false, right);
    }
    REQUIRE(trial.hold(action));
    trial.hold(nothing);
    CHECK_FALSE(trial.hold(action));
}

TEST_CASE("A jump uses up the press") {
    // With no headroom he stands again at once, while an unspent press would still count.
    Trial trial{test::hop_level({"%%%.................",  //
                                 ".S.................F",  //
                                 "===================="})};
    REQUIRE(trial.hold(action));
    trial.hold(nothing);
    REQUIRE(trial.motion().standing);
    CHECK_FALSE(trial.hold(nothing));
}

TEST_CASE("No input at any speed leaves the boy in a solid tile or carries him through one") {
    const int top_speed = GENERATE(0, 30, 400);
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        CAPTURE(top_speed, seed);
        Random random{seed};
        const Level& designed = built_in_levels()[seed % built_in_levels().size()];
        REQUIRE(first_fault(designed, random, top_speed).value_or(0) == 0);
        REQUIRE(first_fault(rubble(random), random, top_speed).value_or(0) == 0);
    }
}
