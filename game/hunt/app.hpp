// Start here. This is a whole game, Practice. Classic and Arcade hold an App and add ghosts.
#pragma once

#include "engine/core/context.hpp"
#include "game/hunt/art.hpp"

namespace game::hunt {

// A random box for the candy, anywhere that is clear of the boy.
engine::Rect place_candy(engine::Random& random, engine::Rect boy);

class App {
public:
    explicit App(engine::Context& context, int candy_points = 1)
        : candy_{place_candy(context.random, boy_)}, candy_points_{candy_points} {}

    void update(engine::Context& context);
    void draw(engine::Canvas& canvas) const;

    engine::Rect boy() const { return boy_; }
    engine::Rect candy() const { return candy_; }
    int eaten_count() const { return eaten_count_; }
    const Animation& animation() const { return animation_; }

private:
    void move_boy(engine::Input input);

    engine::Rect boy_{max_x / 2, max_y / 2, body_size, body_size};
    engine::Rect candy_;
    int candy_points_;
    int eaten_count_ = 0;
    Animation animation_;
};

}  // namespace game::hunt
