#include "game/hop/hop.hpp"

#include "tests/game/hop/helpers.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::hop;

namespace {

constexpr Buttons hold_right{Button::right};
constexpr std::string_view floor_row = "====================";

class Play {
public:
    explicit Play(std::vector<Level> levels, Hitbox hitbox = Hitbox::shrunken)
        : levels_{std::move(levels)},
          context_{.random = Random{1}, .hitbox = hitbox},
          hop_{make_hop_with(context_, levels_)} {}

    void hold(Buttons held, int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            context_.events = {};
            context_.input = hands_.hold(held);
            hop_->update(context_);
        }
    }

    template <class Done>
    void hold_until(Buttons held, Done done) {
        int ticks = 0;
        do {
            hold(held);
        } while (!done() && ++ticks < 2000);
        REQUIRE(done());
    }

    Hit hold_until_hit(Buttons held) {
        hold_until(held, [this] { return !context_.events.hits.empty(); });
        REQUIRE(context_.events.hits.size() == 1);
        return context_.events.hits.front();
    }

    void hold_until_event(Buttons held, EventKind kind) {
        hold_until(held, [&] {
            return std::ranges::count(context_.events.happenings, kind, &Event::kind) > 0;
        });
    }

    std::vector<Body> bodies() const {
        std::vector<Body> bodies;
        hop_->list_bodies(bodies);
        return bodies;
    }

    Rect boy() const { return bodies().front().box; }
    Status status() const { return context_.status; }
    View view() const { return hop_->view(); }

private:
    std::vector<Level> levels_;
    Context context_;
    std::unique_ptr<AnyGame> hop_;
    test::Hands hands_;
};

}  // namespace

TEST_CASE("Hop's sweets score once and are reached alike under both hitboxes") {
    Play play{{test::hop_level({"S...o..*..%........F", floor_row})},
              GENERATE(Hitbox::shrunken, Hitbox::full)};
    play.hold_until_event(hold_right, EventKind::collect);
    CHECK(play.status().score == 10);
    CHECK(play.boy().x + play.boy().w == Approx(box_of({4, 13}).x).margin(7));

    play.hold(hold_right, 100);
    play.hold({Button::left}, 100);
    CHECK(play.status().score == 60);
}

TEST_CASE("Hop's hazards hit sooner under the full hitbox") {
    const std::string_view row = GENERATE("S.....^^...........F", "S.....-G...........F");
    const Level level = test::hop_level({row, floor_row});
    const Hit full = Play{{level}, Hitbox::full}.hold_until_hit(hold_right);
    const Hit shrunken = Play{{level}, Hitbox::shrunken}.hold_until_hit(hold_right);

    CHECK(full.player.box.x < shrunken.player.box.x);
    CHECK_FALSE(full.happens_under(Hitbox::shrunken));
    CHECK(shrunken.happens_under(Hitbox::full));
}

TEST_CASE("Hanging spikes hit only a boy who jumps") {
    Play play{{test::hop_level(
        {"v...................", "....................", "S..................F", floor_row})}};
    play.hold({}, 100);
    CHECK(play.status().lives == 3);
    CHECK(play.hold_until_hit({Button::action}).hazard.value().name == "spikes");
}

TEST_CASE("A pit hits while the boy can still be seen even after the longest fall") {
    Level level = test::hop_level({"S..................F", "=..................="});
    level.start.row = GENERATE(range(0, level_rows - 1));
    level.start.column = 5;
    Play play{{level}};
    const Hit hit = play.hold_until_hit({});
    CHECK(hit.cause == "a pit");
    CHECK_FALSE(hit.hazard);
    CHECK(overlap_of(play.view().to_canvas(hit.player.box), whole_screen).h >= 4);
}

TEST_CASE("After a hit the boy stays put and then returns to the last checkpoint") {
    const Level level = test::hop_level({"S..o..C....C....o...^....C....F.........",  //
                                         "========================================"});
    Play play{{level}};
    const Hit hit = play.hold_until_hit(hold_right);
    const Point camera = play.view().camera;
    CHECK(play.status().lives == 2);

    play.hold(hold_right, 29);
    CHECK(play.boy() == hit.player.box);
    CHECK(play.view().camera == camera);
    play.hold(hold_right);
    CHECK(play.boy() == box_of(level.checkpoints[1]));

    play.hold_until_hit(hold_right);
    CHECK(play.status().score == 20);
}

TEST_CASE("The third hit ends a game of Hop") {
    Play play{{test::hop_level({"S.....^............F", floor_row})}};
    for (const int lives : {2, 1, 0}) {
        CHECK(play.status().phase == Phase::playing);
        play.hold_until_hit(hold_right);
        CHECK(play.status().lives == lives);
    }
    CHECK(play.status().phase == Phase::lost);
}

TEST_CASE("A goal pays its bonuses and leads on until the last one wins") {
    Play play{{test::hop_level({"S.o..F.............o", floor_row}),
               test::hop_level({"..S.o..F............", floor_row})}};
    play.hold_until_event(hold_right, EventKind::level_up);
    CHECK(play.status().level == 2);
    CHECK(play.status().score == 10 + 100 + 3 * 60);
    CHECK(play.boy().x == 100);

    const int before = play.status().score;
    play.hold({}, 61 * 60);
    play.hold_until(hold_right, [&] { return play.status().phase == Phase::won; });
    CHECK(play.status().level == 2);
    CHECK(play.status().score - before == 10 + 100 + 100 + 3 * 200);
    CHECK(play.boy().y == 650);
}

TEST_CASE("Hop's camera shows the way ahead and stops at the ends of the level") {
    const std::string air(57, '.');
    Play play{{test::hop_level({"S" + air + "%F", std::string(60, '=')})}};
    CHECK(play.view().camera == Point{0, 0});
    CHECK(play.bodies().size() == 1);

    play.hold(hold_right, 150);
    CHECK(play.view().to_canvas(play.boy()).x == 56);
    play.hold(hold_right, 400);
    CHECK(play.view().camera == Point{2000, 0});
    CHECK(play.bodies().back().name == "goal");
}
