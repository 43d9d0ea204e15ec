// Classic: one life, and one more ghost for every fifth candy.
#include <array>

#include "game/hunt/app.hpp"
#include "game/hunt/chase.hpp"
#include "game/hunt/hunt.hpp"

namespace game::hunt {

using namespace engine;

namespace {

constexpr std::array ticks_per_step{2, 4, 1, 3, 5};  // for each ghost, in the order added
constexpr int candies_per_ghost = 5;

class Classic {
public:
    explicit Classic(Context& context) : app_{context}, ghosts_{far_corner_from(app_.boy())} {}

    void update(Context& context) {
        const int previous_count = app_.eaten_count();
        const bool ghost_due = next_candy_adds_ghost();
        app_.update(context);
        move_ghosts(context.tick);
        if (ghost_due && app_.eaten_count() > previous_count) {
            ghosts_.push_back(far_corner_from(app_.boy()));
            context.emit({EventKind::warning, ghosts_.back()});
        }
        for (std::size_t i = 0; i < ghosts_.size(); ++i) {
            if (is_hit(app_.boy(), ghosts_[i], get_inset(context.hitbox))) {
                context.report_hit({app_.animation().make_boy(app_.boy()),
                                    app_.animation().make_ghost(look_of(i), ghosts_[i])});
                context.end_game();
            }
        }
    }

    void draw(Canvas& canvas) const {
        app_.draw(canvas);
        const Rect corner = far_corner_from(app_.boy());
        if (next_candy_adds_ghost() && !is_hit(shrunk(corner, -1), app_.candy())) {
            draw_warning(canvas, app_.animation(), corner);
        }
        for (std::size_t i = 0; i < ghosts_.size(); ++i) {
            draw_ghost(canvas, app_.animation(), look_of(i), ghosts_[i]);
        }
    }

private:
    bool next_candy_adds_ghost() const {
        return (app_.eaten_count() + 1) % candies_per_ghost == 0 &&
               ghosts_.size() < ticks_per_step.size();
    }

    void move_ghosts(int tick) {
        for (std::size_t i = 0; i < ghosts_.size(); ++i) {
            if (tick % ticks_per_step[i] == 0) {
                ghosts_[i] = step_toward(ghosts_[i], corner_of(app_.boy()));
            }
        }
    }

    // The one that steps on every tick is the real danger, so it looks the part.
    GhostLook look_of(std::size_t i) const {
        return {.kind = ticks_per_step[i] == 1 ? GhostKind::chaser : GhostKind::plain,
                .faces_left = app_.boy().x < ghosts_[i].x};
    }

    App app_;
    std::vector<Rect> ghosts_;
};

}  // namespace

std::unique_ptr<AnyGame> make_classic(Context& context) {
    return make_game<Classic>(context);
}

}  // namespace game::hunt
