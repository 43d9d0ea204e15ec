#include "game/midnight/boy.hpp"

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::midnight;

namespace {

// A hedge across the field, with a gap from x = 76 to 86.
const Street street_with_gap{.hedges = {{0, 70, 76, 6}, {86, 70, 74, 6}}};

void hold_buttons(Boy& boy, Buttons held, int tick_count, const Street& street = street_with_gap) {
    for (int tick = 0; tick < tick_count; ++tick) {
        boy.update({.held = held, .pressed = tick == 0 ? held : Buttons{}}, street);
    }
}

Boy make_boy_above_gap(int x, int tier_index) {
    const SackTier& tier = sack_tiers[tier_index];
    return {.centre = {x, 58}, .box_size = tier.box_size, .candy_count = tier.candy_count};
}

}  // namespace

TEST_CASE("Only a small sack fits a gap - and he slides into it from either side") {
    const int tier_index = GENERATE(range(0, 5));
    const int x = GENERATE(range(75, 88));
    CAPTURE(tier_index, x);
    Boy boy = make_boy_above_gap(x, tier_index);
    hold_buttons(boy, {Button::down}, 30);
    CHECK((boy.centre.y > 76) == (tier_index <= 1));
}

TEST_CASE("A diagonal walk along a hedge enters an exactly fitting gap") {
    Boy boy = make_boy_above_gap(60, 1);
    hold_buttons(boy, {Button::down, Button::right}, 40);
    CHECK(boy.centre.y > 76);
}

TEST_CASE("He ducks into a gap with the largest sack and grows only as he leaves it") {
    Boy boy = make_boy_above_gap(81, 4);
    hold_buttons(boy, {Button::down, Button::action}, 11);
    CHECK(boy.box_size == duck_box_size);
    hold_buttons(boy, {}, 10);
    CHECK(boy.box_size == hedge_gap_width);
    hold_buttons(boy, {GENERATE(Button::up, Button::down)}, 12);
    CHECK(boy.box_size == 16);
}

TEST_CASE("The duck meter empties and tapping makes it last no longer") {
    const int press_ticks = GENERATE(1, 5, 100);
    Boy boy = make_boy_above_gap(81, 0);
    int ducking_ticks = 0;
    for (int tick = 0; tick < 500; ++tick) {
        const int phase = tick % (press_ticks + 1);
        const Buttons held = phase < press_ticks ? Buttons{Button::action} : Buttons{};
        boy.update({.held = held, .pressed = phase == 0 ? held : Buttons{}}, street_with_gap);
        ducking_ticks += boy.is_ducking ? 1 : 0;
    }
    CHECK(ducking_ticks == (press_ticks == 100 ? 45 : press_ticks == 5 ? 30 : 12));
}

TEST_CASE("With any input and any growth his box is free and he can regain his full size") {
    Random random{GENERATE(range(0U, 30U))};
    const Street street = generate_street(random.between(1, street_count - 1), random);
    Boy boy{.centre = {80, 40}};
    for (int move = 0; move < 150; ++move) {
        const Buttons held{static_cast<Button>(random.between(0, 4)),
                           static_cast<Button>(random.between(0, 4))};
        boy.candy_count = random.between(0, 20);
        boy.duck_meter = random.between(0, max_duck_meter);
        hold_buttons(boy, held, random.between(1, 12), street);
        REQUIRE(street.is_free(boy.get_box()));

        const auto regains_size = [&](Button direction) {
            Boy copy = boy;
            hold_buttons(copy, {direction}, 12, street);
            return copy.box_size == copy.get_tier().box_size;
        };
        REQUIRE(std::ranges::any_of(
            std::array{Button::up, Button::down, Button::left, Button::right}, regains_size));
    }
}
