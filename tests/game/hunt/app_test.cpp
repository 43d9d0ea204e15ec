#include "game/hunt/app.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::hunt;

namespace {

bool is_clear_of(Rect boy, int x, int y) {
    return std::abs(x - boy.x) >= 8 || std::abs(y - boy.y) >= 8;
}

Input toward(Rect from, Rect to) {
    Input input;
    const auto hold_if = [&](bool condition, Button button) {
        if (condition) {
            input.held.add(button);
        }
    };
    hold_if(to.x < from.x - 1, Button::left);
    hold_if(to.x > from.x + 1, Button::right);
    hold_if(to.y < from.y - 1, Button::up);
    hold_if(to.y > from.y + 1, Button::down);
    return input;
}

}  // namespace

TEST_CASE("The boy moves two pixels a tick and stops at the edges") {
    Context context{Random{1}};
    App app{context};
    CHECK(app.boy() == Rect{76, 56, 8, 8});
    context.input = {.held = {Button::left, Button::right, Button::up}};
    app.update(context);
    CHECK(app.boy() == Rect{76, 54, 8, 8});
    for (const auto& [held, corner] : {std::pair{Buttons{Button::left, Button::up}, Point{0, 0}},
                                       {{Button::right, Button::down}, {152, 112}}}) {
        for (int tick = 0; tick < 100; ++tick) {
            context.input = {.held = held};
            app.update(context);
        }
        CHECK(corner_of(app.boy()) == corner);
    }
}

TEST_CASE("The shrunken hitbox must get two steps closer to the candy") {
    const auto ticks_to_eat = [](Hitbox hitbox) {
        Context context{.random = Random{7}, .hitbox = hitbox};
        App app{context};
        int ticks = 0;
        for (; context.status.score == 0; ++ticks) {
            context.input = toward(app.boy(), app.candy());
            app.update(context);
        }
        return ticks;
    };
    CHECK(ticks_to_eat(Hitbox::full) == 15);
    CHECK(ticks_to_eat(Hitbox::shrunken) == 17);
}

// Taking the first clear pair of uniform draws is what makes every clear spot equally likely.
TEST_CASE("Wherever the boy is the candy takes the first drawn spot that is clear of him") {
    Random random{5};
    Random twin = random;
    int wrong = 0;
    int rerolls = 0;
    for (int place = 0; place < 153 * 113; ++place) {
        const Rect boy{place % 153, place / 153, 8, 8};
        for (int i = 0; i < 200; ++i) {
            Rect expected{twin.between(0, 152), twin.between(0, 112), 8, 8};
            for (; !is_clear_of(boy, expected.x, expected.y); ++rerolls) {
                expected = {twin.between(0, 152), twin.between(0, 112), 8, 8};
            }
            wrong += static_cast<int>(place_candy(random, boy) != expected);
        }
    }
    CHECK(wrong == 0);
    CHECK(rerolls > 153 * 113);
}

TEST_CASE("Every legal spot for the candy is reached - and equally often") {
    const Rect boy = GENERATE(Rect{76, 56, 8, 8}, Rect{0, 0, 8, 8}, Rect{152, 112, 8, 8});
    constexpr int draws = 1'500'000;
    Random random{11};
    std::vector<std::array<int, 153>> counts(113);
    for (int i = 0; i < draws; ++i) {
        const Rect candy = place_candy(random, boy);
        ++counts.at(candy.y).at(candy.x);
    }

    std::vector<double> legal;
    int wrong = 0;
    for (int y = 0; y <= 112; ++y) {
        for (int x = 0; x <= 152; ++x) {
            wrong += static_cast<int>((counts[y][x] > 0) != is_clear_of(boy, x, y));
            if (is_clear_of(boy, x, y)) {
                legal.push_back(counts[y][x]);
            }
        }
    }
    CHECK(wrong == 0);

    const auto spots = static_cast<double>(legal.size());
    double chi_squared = 0;
    for (const double count : legal) {
        chi_squared += std::pow(count - draws / spots, 2) / (draws / spots);
    }
    CHECK(std::abs(chi_squared - spots) < 4 * std::sqrt(2 * spots));
}
