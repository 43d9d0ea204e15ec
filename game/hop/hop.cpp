// Hop: three lives to cross every level and get home. boy.cpp has the physics, course.cpp has what
// happens within a level, and this file strings the levels together.
#include "game/hop/hop.hpp"

#include "game/hop/backdrop.hpp"
#include "game/hop/captions.hpp"
#include "game/hop/course.hpp"
#include "game/hop/ending.hpp"
#include "game/hop/scenery.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int starting_lives = 3;

constexpr int ticks_per_second = 60;
constexpr int title_ticks = 120;
constexpr int hurt_ticks = 30;
constexpr int tally_ticks = 120;
constexpr int ending_ticks = 180;

constexpr int goal_points = 100;
constexpr int clean_plate_points = 100;
constexpr int par_seconds = 60;
constexpr int points_per_spare_second = 3;
constexpr int points_per_spare_life = 200;

enum class Act { running, hurt, tallying, ending };

class Hop {
public:
    Hop(Context& context, std::span<const Level> levels)
        : levels_{levels}, course_{levels.front()} {
        context.status = {.lives = starting_lives, .level = 1};
    }

    void update(Context& context) {
        ++act_ticks_;
        switch (act_) {
            case Act::running: run(context); break;
            case Act::hurt: recover(context); break;
            case Act::tallying: wait_for_tally(context); break;
            case Act::ending: celebrate(context); break;
        }
    }

    void draw(Canvas& canvas) const {
        draw_backdrop(canvas, course_);
        if (act_ == Act::ending) {
            draw_fireworks(canvas, act_ticks_);
        }
        if (is_last_level()) {
            draw_home(canvas, course_);
        }
        draw_terrain(canvas, course_);

        if (act_ == Act::ending) {
            draw_the_end(canvas);
        } else if (act_ == Act::tallying) {
            draw_tally(canvas, tally_);
        } else if (course_.clock() < title_ticks) {
            draw_title(canvas, course_.level().name);
        }
        draw_bodies(canvas, course_);  // last, so that no card hides one
    }

    void list_bodies(std::vector<Body>& bodies) const { course_.list_bodies(bodies); }
    View view() const { return course_.view(); }

private:
    void begin(Act act) {
        act_ = act;
        act_ticks_ = 0;
    }

    bool is_last_level() const { return &course_.level() == &levels_.back(); }

    void run(Context& context) {
        course_.move(context.input, context);
        course_.eat_sweets(context);
        if (course_.report_hit(context)) {
            context.lose_life();
            begin(Act::hurt);
            return;
        }
        course_.pass_checkpoints(context);
        if (course_.try_to_finish()) {
            take_tally(context);
            context.emit({EventKind::pop, box_of(course_.level().goal)});
            begin(Act::tallying);
        }
    }

    // The world stands still for a moment, so that the player sees what went wrong.
    void recover(Context& context) {
        if (act_ticks_ == hurt_ticks) {
            course_.respawn();
            context.emit({EventKind::appear, course_.boy().box()});
            begin(Act::running);
        }
    }

    void take_tally(Context& context) {
        const int eaten = course_.sweets_eaten();
        const int in_all = course_.sweets_in_all();
        const int seconds = course_.clock() / ticks_per_second;
        tally_ = {.goal_points = goal_points,
                  .sweets_eaten = eaten,
                  .sweets_in_all = in_all,
                  .sweets_points = eaten == in_all ? clean_plate_points : 0,
                  .seconds = seconds,
                  .time_points = std::max(par_seconds - seconds, 0) * points_per_spare_second};
        context.add_score(tally_.goal_points + tally_.sweets_points + tally_.time_points);
    }

    void wait_for_tally(Context& context) {
        course_.move({}, context);
        if (act_ticks_ < tally_ticks) {
            return;
        }
        if (is_last_level()) {
            const int points = context.status.lives * points_per_spare_life;
            context.add_score(points);
            context.emit({EventKind::pass, course_.boy().box(), points, 1});
            begin(Act::ending);
        } else {
            course_ = Course{levels_[context.status.level++]};
            context.emit({EventKind::level_up, course_.boy().box()});
            begin(Act::running);
        }
    }

    // He jumps for joy, and is back on his feet for the last frame.
    void celebrate(Context& context) {
        const bool jumping = act_ticks_ < ending_ticks / 2;
        course_.move({.held = jumping ? Buttons{Button::action} : Buttons{}}, context);
        if (act_ticks_ == ending_ticks) {
            context.win_game();
        }
    }

    std::span<const Level> levels_;
    Course course_;
    Tally tally_{};
    Act act_ = Act::running;
    int act_ticks_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_hop(Context& context) {
    return make_hop_with(context, built_in_levels());
}

std::unique_ptr<AnyGame> make_hop_with(Context& context, std::span<const Level> levels) {
    return std::make_unique<GameAdapter<Hop>>(Hop{context, levels});
}

}  // namespace game::hop
