// Collision as physics. The boy moves along one axis at a time, so whatever he meets on the way
// across is a wall, and whatever he meets on the way up or down is a ceiling or a floor.
#pragma once

#include "engine/core/input.hpp"
#include "game/hop/level.hpp"

namespace game::hop {

inline constexpr int boy_size = tile_units;

// In world units and ticks. (x, y) is the middle of his feet.
struct Motion {
    double x = 0;
    double y = 0;
    double vx = 0;
    double vy = 0;
    bool standing = false;
};

class Boy {
public:
    struct Step {
        bool jumped;
        bool landed;
    };

    explicit Boy(Motion motion) : motion_{motion} {}

    // At rest on the tile below this square.
    static Boy standing_in(Square square);

    Step update(engine::Input input, const Level& level);
    void halt() { motion_.vx = 0; }

    const Motion& motion() const { return motion_; }
    engine::Rect box() const;
    bool faces_left() const { return faces_left_; }

private:
    bool try_to_jump(engine::Input input);
    void move_across(double push, double least_speed, double resist, const Level& level);
    void move_up_or_down(double resist, const Level& level);

    Motion motion_;
    int grace_left_ = 0;   // ticks on which a press still jumps, though he has left the ground
    int buffer_left_ = 0;  // ticks for which a press waits for him to stand
    bool faces_left_ = false;
};

}  // namespace game::hop
