// Flap: one button, and one box against many.
#include "game/flap/flap.hpp"

#include <array>

#include "game/flap/art.hpp"
#include "game/flap/scenery.hpp"
#include "game/flap/world.hpp"

namespace game::flap {

using namespace engine;

namespace {

constexpr int boy_x = 200;
constexpr double start_y = 150;
constexpr int boy_inset = 8;
constexpr double flap_speed = -4;
constexpr double gravity = 0.1;

constexpr int ticks_per_wall = 120;
constexpr int hole_height = 170;
constexpr int max_hole_top = 149;

struct Wall {
    int x;
    int hole_top;

    Rect hole() const { return {x, hole_top, pipe_width, hole_height}; }
    bool is_passed() const { return x < boy_x; }

    // The upper one first.
    std::array<Rect, 2> pipes() const {
        return {Rect{x, hole_top - pipe_height, pipe_width, pipe_height},
                Rect{x, hole_top + hole_height, pipe_width, pipe_height}};
    }
};

Body pipe_body(Rect box) {
    return {.name = "pipe", .role = Role::hazard, .box = box, .picture = pipe_picture(box)};
}

class Flap {
public:
    void update(Context& context) {
        ++ticks_;
        move_boy(context);
        if (ticks_ % ticks_per_wall == 0) {
            walls_.push_back({world.w, context.random.between(0, max_hole_top)});
        }
        move_walls(context);
        take_hits(context);
    }

    void draw(Canvas& canvas) const {
        draw_scenery(canvas, ticks_);
        for (const Wall& wall : walls_) {
            for (const Rect pipe : wall.pipes()) {
                draw_body(canvas, pipe_body(pipe));
            }
        }
        draw_body(canvas, boy());
    }

    static View view() { return world_view; }

private:
    Body boy() const {
        const Rect box{boy_x, static_cast<int>(y_), boy_width, boy_height};
        return {.name = "boy",
                .role = Role::player,
                .box = box,
                .inset = boy_inset,
                .picture = boy_picture(vy_)};
    }

    void move_boy(Context& context) {
        if (context.input.pressed.has(Button::action)) {
            vy_ = flap_speed;
            context.emit({EventKind::jump, boy().box});
        }
        vy_ += gravity;
        y_ += vy_;
    }

    void move_walls(Context& context) {
        for (Wall& wall : walls_) {
            const bool was_passed = wall.is_passed();
            wall.x -= scroll_speed;
            if (wall.is_passed() && !was_passed) {
                context.add_score(1);
                context.emit({EventKind::pass, wall.hole()});
            }
        }
        std::erase_if(walls_, [](const Wall& wall) { return !is_hit(wall.hole(), world); });
    }

    // The ceiling and the floor judge his exact height, with no inset under either hitbox.
    void take_hits(Context& context) {
        const Body player = boy();
        for (const Wall& wall : walls_) {
            for (const Rect pipe : wall.pipes()) {
                if (is_hit(player.get_shape(context.hitbox), pipe)) {
                    context.report_hit({.player = player, .hazard = pipe_body(pipe)});
                }
            }
        }
        if (y_ < 0) {
            context.report_hit({.player = player, .cause = "the ceiling"});
        } else if (y_ + boy_height > world.h) {
            context.report_hit({.player = player, .cause = "the floor"});
        }
        if (!context.events.hits.empty()) {
            context.end_game();
        }
    }

    std::vector<Wall> walls_;
    double y_ = start_y;
    double vy_ = 0;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_flap(Context& context) {
    return make_game<Flap>(context);
}

}  // namespace game::flap
