// Midnight: six streets of trick-or-treating, in which the sack grows the hitbox.
#pragma once

#include <vector>

#include "engine/core/context.hpp"
#include "game/midnight/art.hpp"
#include "game/midnight/world.hpp"

namespace game::midnight {

class Midnight {
public:
    explicit Midnight(engine::Context& context);

    // Continues from any state.
    explicit Midnight(World world) : world_{std::move(world)} {}

    void update(engine::Context& context);
    void draw(engine::Canvas& canvas) const;
    void list_bodies(std::vector<engine::Body>& bodies) const;

    const World& get_world() const { return world_; }

private:
    World world_;
};

}  // namespace game::midnight
