#include "game/hop/ending.hpp"

#include "game/hop/art.hpp"
#include "game/hop/scenery.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int climb_ticks = 20;
constexpr int climb_speed = 2;
constexpr int bloom_ticks = 24;
constexpr int launch_interval = 22;
constexpr int rings = 3;

struct Firework {
    Circle bloom;
    Colour colour;
};

// Some are low, so that they still show when the results cover the top half of the screen.
constexpr std::array fireworks{
    Firework{{28, 30, 15}, colour::pink},   Firework{{98, 24, 12}, colour::mint},
    Firework{{62, 42, 13}, colour::yellow}, Firework{{142, 70, 11}, colour::pink},
    Firework{{16, 72, 10}, colour::mint},   Firework{{40, 70, 7}, colour::yellow}};

// A quarter of a circle, in hundredths of its radius.
constexpr std::array spokes{Point{100, 0}, Point{87, 50}, Point{50, 87}};

void draw_bloom(Canvas& canvas, Circle bloom, Colour colour) {
    for (Point spoke : spokes) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const auto along = [&](int ring) {
                return Point{bloom.x + spoke.x * bloom.r * ring / (100 * rings),
                             bloom.y + spoke.y * bloom.r * ring / (100 * rings)};
            };
            canvas.line(along(rings - 1), along(rings), colour);
            canvas.pixel(along(1).x, along(1).y, colour::white);
            spoke = {-spoke.y, spoke.x};
        }
    }
}

}  // namespace

void draw_home(Canvas& canvas, const Course& course) {
    const Square goal = course.level().goal;
    draw_standing(canvas, home_sprite(), {goal.column + 2, goal.row}, course.view());
}

void draw_fireworks(Canvas& canvas, int age) {
    for (const Firework& firework : fireworks) {
        Circle bloom = firework.bloom;
        if (age >= climb_ticks) {
            bloom.r = bloom.r * std::min(age - climb_ticks, bloom_ticks) / bloom_ticks;
            draw_bloom(canvas, bloom, firework.colour);
        } else if (age >= 0) {
            canvas.fill(Rect{bloom.x, bloom.y + (climb_ticks - age) * climb_speed, 1, 3},
                        firework.colour);
        }
        age -= launch_interval;
    }
}

}  // namespace game::hop
