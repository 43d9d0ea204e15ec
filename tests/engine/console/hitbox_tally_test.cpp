#include "engine/console/render/run_renderer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"

using namespace engine;

namespace {

// A round hazard passes a round player, `lane` pixels lower, at one pixel a tick.
template <int lane>
struct PassingGame {
    void update(Context& context) {
        ++hazard.box.x;
        if (context.check_hit(player, hazard)) {
            context.end_game();
        }
    }
    void draw(Canvas& canvas) const {
        draw_body(canvas, player);
        draw_body(canvas, hazard);
    }

    static inline const Sprite disc = [] {
        Canvas art{8, 8, colour::transparent};
        art.fill(Circle{4, 4, 4}, colour::white);
        return Sprite{art, art.bounds()};
    }();
    Body player = make_body("boy", Role::player, disc, {60, 60});
    Body hazard = make_body("ball", Role::hazard, disc, {40, 60 + lane});
};

template <int lane>
RunRenderer play_passing_game(Hitbox hitbox, int tick_count) {
    static constexpr Cartridge cartridge{"passing", "Passing", make_game<PassingGame<lane>>};
    RunRenderer renderer{{&cartridge, 0, hitbox}};
    for (int tick = 0; tick < tick_count; ++tick) {
        renderer.step({});
    }
    return renderer;
}

bool shows_text(const RunRenderer& renderer, std::string_view text) {
    Canvas frame;
    renderer.draw(frame);
    return test::shows(frame, text);
}

}  // namespace

TEST_CASE("An escape is outlined while it lasts and counted when the shapes part") {
    const RunRenderer in_contact = play_passing_game<6>(Hitbox::shrunken, 20);
    Canvas frame;
    in_contact.draw(frame);
    CHECK(frame.at(59, 59) == colour::mint);
    CHECK(in_contact.get_escape_count() == 0);

    const RunRenderer parted = play_passing_game<6>(Hitbox::shrunken, 28);
    CHECK(parted.get_escape_count() == 1);
    CHECK(shows_text(parted, "spared!"));
}

TEST_CASE("A hit or a clear miss is no escape") {
    CHECK(play_passing_game<3>(Hitbox::shrunken, 40).get_escape_count() == 0);
    CHECK(play_passing_game<8>(Hitbox::shrunken, 40).get_escape_count() == 0);
    CHECK(play_passing_game<6>(Hitbox::full, 40).get_escape_count() == 0);
}

TEST_CASE("A full hit is called out only if no pixels touch") {
    CHECK(shows_text(play_passing_game<7>(Hitbox::full, 40), "phantom hit!"));
    CHECK_FALSE(shows_text(play_passing_game<0>(Hitbox::full, 40), "phantom hit!"));
}

TEST_CASE("Practice counts the candy that the full hitbox takes with no pixels touching") {
    // Seed 7 puts the candy at 82, 19, so walking straight up meets only its empty corner.
    RunRenderer renderer{{test::get_cartridge("practice"), 7, Hitbox::full}};
    CHECK(shows_text(renderer, "Phantoms 0"));
    while (renderer.run().status().score == 0 && renderer.run().tick() < 30) {
        renderer.step({Button::up});
    }
    CHECK(shows_text(renderer, "Phantoms 1"));
    CHECK(shows_text(renderer, "no touch"));
}
