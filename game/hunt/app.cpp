#include "game/hunt/app.hpp"

#include <algorithm>

namespace game::hunt {

using namespace engine;

constexpr int boy_speed = 2;  // pixels a tick

void App::update(Context& context) {
    move_boy(context.input);
    animation_.advance(context.input);
    if (is_hit(boy_, candy_, get_inset(context.hitbox))) {
        ++eaten_count_;
        context.collect(animation_.make_boy(boy_), animation_.make_candy(candy_), candy_points_);
        candy_ = place_candy(context.random, boy_);
        context.emit({EventKind::appear, candy_});
    }
}

void App::draw(Canvas& canvas) const {
    draw_lawn(canvas);
    draw_body(canvas, animation_.make_candy(candy_));
    draw_body(canvas, animation_.make_boy(boy_));
}

void App::move_boy(Input input) {
    boy_.x = std::clamp(boy_.x + boy_speed * input.dx(), 0, max_x);
    boy_.y = std::clamp(boy_.y + boy_speed * input.dy(), 0, max_y);
}

// Tested with the full boxes, so a new candy never appears under the boy's picture.
Rect place_candy(Random& random, Rect boy) {
    Rect candy{0, 0, body_size, body_size};
    do {
        candy.x = random.between(0, max_x);
        candy.y = random.between(0, max_y);
    } while (is_hit(boy, candy));
    return candy;
}

}  // namespace game::hunt
