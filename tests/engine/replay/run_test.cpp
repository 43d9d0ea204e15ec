// What a game gets from its two members, and what its mistakes give.
#include "engine/replay/run.hpp"

#include "tests/support/catch.hpp"

using namespace engine;

namespace {

// A paddle and a ball with no pictures. The ball falls one pixel a tick.
struct PicturelessGame {
    void update(Context& context) {
        ++ball.box.y;
        if (context.check_hit(ball, paddle)) {
            context.lose_life();
        }
    }
    void draw(Canvas& canvas) const {
        draw_body(canvas, ball);
        draw_body(canvas, paddle);
    }

    Body ball{.name = "ball", .box = {20, 0, 8, 8}, .inset = 1, .round = true};
    Body paddle{.name = "paddle", .role = Role::player, .box = {0, 20, 40, 4}, .colour = 8};
};

struct FaultyGame {
    static void update(Context& context) {
        context.status.score -= 5;
        if (context.input.held.has(Button::up)) {
            context.random.between(3, 2);
        }
    }
    static void draw(Canvas& canvas) { canvas.pixel(3, 3, 16); }
};

constexpr Cartridge pictureless_cartridge{"paddle", "Paddle", make_game<PicturelessGame>};
constexpr Cartridge faulty_cartridge{"faulty", "Faulty", make_game<FaultyGame>};

}  // namespace

TEST_CASE("The bodies of a game are those that it draws - the player first") {
    const std::vector<Body> bodies = Run{{&pictureless_cartridge}}.bodies();
    REQUIRE(bodies.size() == 2);
    CHECK(bodies[0].name == "paddle");
    CHECK(bodies[1].name == "ball");
    CHECK(Run{{&faulty_cartridge}}.bodies().empty());
}

TEST_CASE("A body with no picture is drawn as its shape") {
    Canvas canvas;
    Run{{&pictureless_cartridge}}.draw(canvas, {});
    Canvas expected;
    expected.fill(Circle{24, 4, 4}, colour::white);
    expected.fill(Rect{0, 20, 40, 4}, colour::red);
    CHECK((canvas == expected));
}

TEST_CASE("check_hit follows the hitbox and reports the hit in either order of its arguments") {
    const auto [hitbox, expected_tick] =
        GENERATE(table<Hitbox, int>({{Hitbox::full, 13}, {Hitbox::shrunken, 14}}));
    Run run{{&pictureless_cartridge, 0, hitbox}};
    while (!run.is_over() && run.tick() < 100) {
        run.step({});
    }
    CHECK(run.tick() == expected_tick);
    REQUIRE(run.events().hits.size() == 1);
    CHECK(run.events().hits[0].player.name == "paddle");
    CHECK(run.hits_taken() == 1);
}

TEST_CASE("A score never falls below zero or wraps around") {
    Run run{{&faulty_cartridge}};
    run.step({});
    CHECK(run.status().score == 0);

    Context context{Random{1}};
    context.add_score(INT32_MAX);
    context.add_score(1);
    CHECK(context.status.score == INT32_MAX);
}

TEST_CASE("A colour outside the palette and an empty random range are errors that name the cause") {
    Run run{{&faulty_cartridge}};
    Canvas canvas;
    CHECK_THROWS_WITH(run.draw(canvas, {}), mentions("colour 16") && mentions("0 to 15"));
    CHECK_THROWS_WITH(run.step({Button::up}), mentions("between(3, 2)"));
}
