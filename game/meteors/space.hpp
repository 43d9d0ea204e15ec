#pragma once

#include <span>
#include <vector>

#include "engine/core/context.hpp"
#include "game/meteors/pieces.hpp"

namespace game::meteors {

inline constexpr engine::Status starting_status{.lives = 3, .level = 1};
inline constexpr int longest_streak = 5;

// Moves everything, then judges what met the ship. Nothing here is random.
class Space {
public:
    void add(const Meteor& meteor) { meteors_.push_back(meteor); }
    void add(const Star& star) { stars_.push_back(star); }
    void update(engine::Context& context);

    const Ship& ship() const { return ship_; }
    std::span<const Meteor> meteors() const { return meteors_; }
    std::span<const Star> stars() const { return stars_; }

    // Stars caught in a row, up to longest_streak. It is also what the latest one scored.
    int streak() const { return streak_; }

private:
    void catch_stars(engine::Context& context);
    void take_hits(engine::Context& context);
    void drop_what_has_left();

    Ship ship_;
    std::vector<Meteor> meteors_;
    std::vector<Star> stars_;
    int streak_ = 0;
};

}  // namespace game::meteors
