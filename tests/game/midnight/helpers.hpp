#pragma once

#include "engine/replay/run.hpp"
#include "game/midnight/midnight.hpp"

namespace test {

// A game whose world a test may edit between ticks.
struct MidnightFixture {
    engine::Context context{engine::Random{1}, &game::midnight::resources};
    game::midnight::World world = game::midnight::Midnight{context}.get_world();

    // Out of the way of a boy who stays near the middle.
    MidnightFixture() { world.candies.fill({0, 104, 8, 8}); }

    void step(engine::Buttons held = {}, int tick_count = 1) {
        for (int tick = 0; tick < tick_count; ++tick) {
            context.input = {.held = held, .pressed = held.without(context.input.held)};
            context.events = {};
            game::midnight::Midnight game{world};
            game.update(context);
            world = game.get_world();
        }
    }

    // A motionless hazard of 6x6, centred `offset` from the boy.
    void add_flame(engine::Point offset) {
        world.hazards.push_back({.kind = game::midnight::HazardKind::flame,
                                 .age = 0,
                                 .position = to_vector(world.boy.centre) + to_vector(offset)});
    }

    void deliver(int candy_count) {
        world.boy.candy_count = candy_count;
        world.boy.centre = {centre_of(world.get_lit_porch()).x, game::midnight::field.y + 4};
        world.boy.box_size = 8;
        step();
    }
};

}  // namespace test
