// Breakout: a round ball with a sub-pixel position, against a wall of boxes.
#include <candy_hunt.hpp>

using namespace engine;

class Game {
public:
    static constexpr Cartridge cartridge{.hint = "Break every brick.",
                                         .controls = {.vertical = "", .action = "serve"},
                                         .ticks_per_second = 60};

    explicit Game(Context& context) {
        context.status.lives = 3;
        for (int i = 0; i < 50; ++i) {
            const Rect box{i % 10 * 16, 22 + i / 10 * 6, 15, 5};
            const auto ink = static_cast<Colour>(colour::red + i / 10);
            bricks_.push_back({.name = "brick", .role = Role::solid, .box = box, .colour = ink});
        }
    }

    void update(Context& context) {
        paddle_.box.x = std::clamp(paddle_.box.x + 2 * context.input.dx(), 0, screen_width - 28);
        const Fixed speed = 1 + Fixed{context.status.score} / 50;
        if (velocity_ == Vector{}) {
            position_ = to_vector({centre_of(paddle_.box).x - 3, paddle_.box.y - 6});
            if (context.input.pressed.has(Button::action)) {
                velocity_ = make_vector(context.random.between(-120, -60), speed);
            }
        }
        // One axis at a time, so that a hit says which way to bounce.
        move_ball(context, position_.x, velocity_.x);
        move_ball(context, position_.y, velocity_.y);
        if (velocity_.y > 0 && context.check_hit(paddle_, get_ball())) {
            const int offset = centre_of(get_ball().box).x - centre_of(paddle_.box).x;
            velocity_ = make_vector(-90 + 4 * offset, speed);
            context.play_sound("bounce");
        }
        if (bricks_.empty()) {
            context.win_game();
        } else if (position_.y > screen_height) {
            velocity_ = {};
            context.report_hit({.player = paddle_, .cause = "a missed ball"});
            context.lose_life();
        }
    }

    void draw(Canvas& canvas) const {
        canvas.clear(colour::navy);
        for (const Body& brick : bricks_) {
            canvas.fill(moved(brick.box, {1, 1}), colour::black);
            draw_body(canvas, brick);
        }
        draw_body(canvas, paddle_);
        draw_body(canvas, get_ball());
    }

private:
    Body get_ball() const {
        const Rect box = make_rect(position_, 6, 6);
        return {.name = "ball", .role = Role::prize, .box = box, .inset = 1, .round = true};
    }

    void move_ball(Context& context, Fixed& coordinate, Fixed& step) {
        coordinate += step;
        const Body ball = get_ball();
        const auto is_struck = [&](const Body& brick) { return context.check_hit(ball, brick); };
        const auto brick = std::ranges::find_if(bricks_, is_struck);
        if (brick != bricks_.end() || ball.box.x < 0 || ball.box.x > 154 || ball.box.y < 10) {
            coordinate -= step;
            step = -step;
        }
        if (brick != bricks_.end()) {
            context.collect(ball, *brick);
            bricks_.erase(brick);
        }
    }

    Body paddle_{.name = "paddle", .role = Role::player, .box = {66, 110, 28, 4}};
    Vector position_ = to_vector({77, 104});
    Vector velocity_{};
    std::vector<Body> bricks_;
};
