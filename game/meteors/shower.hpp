#pragma once

#include "game/meteors/space.hpp"

namespace game::meteors {

inline constexpr int ticks_per_level = 1200;

// Decides what falls, and when. A level is a shower of meteors and stars, then a lull, then a belt
// of rocks with one gap. Everything starts above the screen, so it is seen before it can hit.
class Shower {
public:
    void update(Space& space, engine::Context& context);
    int level() const { return level_; }

private:
    int difficulty() const;
    void drop_meteor(Space& space, engine::Random& random);
    void drop_star(Space& space, engine::Random& random);
    void drop_fireball(Space& space, engine::Context& context) const;
    void drop_belt(Space& space, engine::Random& random);

    int level_ = 1;
    int level_ticks_ = 0;
    int charge_ = 0;  // toward the next meteor
    int star_x_ = ship_start.x;
};

}  // namespace game::meteors
