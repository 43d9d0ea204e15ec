// Arcade: brush past ghosts to tag them, then eat a candy to pop them all.
#include <array>

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/hunt/app.hpp"
#include "game/hunt/arcade_ghost.hpp"
#include "game/hunt/hunt.hpp"

namespace game::hunt {

using namespace engine;

namespace {

constexpr std::array ghost_kinds{GhostKind::chaser, GhostKind::bouncer, GhostKind::ambusher,
                                 GhostKind::bouncer, GhostKind::chaser};
constexpr int starting_lives = 3;
constexpr int candies_per_level = 5;
constexpr int ticks_per_level = 450;
constexpr int graze_margin = 2;  // taken off the inset

// Popping n ghosts scores 20 + 40 + ... + 20n, which with the candy is 10 + 10n(n + 1).
constexpr int candy_points = 10;
constexpr int points_per_link = 20;

// Ghosts come back one at a time.
constexpr int ticks_away(int queue_index) {
    return 60 + 15 * queue_index;
}

class Arcade {
public:
    explicit Arcade(Context& context) : app_{context, candy_points} {
        context.status = {.lives = starting_lives, .level = 1};
        add_ghost();
    }

    void update(Context& context) {
        const int previous_count = app_.eaten_count();
        app_.update(context);
        move_ghosts(context);
        if (app_.eaten_count() > previous_count) {
            pop_tagged_ghosts(context);
            if (++level_candies_ == candies_per_level) {
                raise_level(context);
            }
        }
        if (++level_ticks_ == ticks_per_level) {
            raise_level(context);
        }
        tag_grazed_ghosts(get_inset(context.hitbox), context);
        take_hits(get_inset(context.hitbox), context);
    }

    void draw(Canvas& canvas) const {
        app_.draw(canvas);
        draw_candy_worth(canvas);
        for (const ArcadeGhost& ghost : ghosts_) {
            if (ghost.is_present()) {
                draw_ghost(canvas, app_.animation(), ghost.look(app_.boy()), ghost.box());
            } else if (ghost.is_about_to_enter()) {
                draw_warning(canvas, app_.animation(), ghost.box());
            }
        }
    }

    void list_bodies(std::vector<Body>& bodies) const {
        bodies.push_back(with_graze_reach(app_.animation().make_boy(app_.boy())));
        bodies.push_back(app_.animation().make_candy(app_.candy()));
        for (const ArcadeGhost& ghost : ghosts_) {
            if (ghost.is_present()) {
                bodies.push_back(ghost.is_tagged() ? body_of(ghost)
                                                   : with_graze_reach(body_of(ghost)));
            }
        }
    }

private:
    // What the candy scores with the ghosts that are tagged now.
    void draw_candy_worth(Canvas& canvas) const {
        const auto count = std::ranges::count_if(ghosts_, &ArcadeGhost::is_tagged);
        if (count == 0) {
            return;
        }
        const std::string text =
            concat("worth ", candy_points + points_per_link * count * (count + 1) / 2);
        const Rect candy = app_.candy();
        const int width = text_width(text);
        draw_outlined(canvas, text,
                      {std::clamp(centre_of(candy).x - width / 2, 1, screen_width - width - 1),
                       candy.y < screen_height / 2 ? candy.y + candy.h + 2 : candy.y - line_height},
                      colour::yellow);
        draw_body(canvas, app_.animation().make_boy(app_.boy()));
    }

    static Body with_graze_reach(Body body) {
        constexpr Rect reach = shrunk(Rect{0, 0, body_size, body_size}, -graze_margin);
        body.reach = {.shrunken = shrunk(reach, body.inset), .full = reach};
        return body;
    }

    Body body_of(const ArcadeGhost& ghost) const {
        return app_.animation().make_ghost(ghost.look(app_.boy()), ghost.box());
    }

    bool touches_boy(const ArcadeGhost& ghost, int inset) const {
        return ghost.is_present() && is_hit(app_.boy(), ghost.box(), inset);
    }

    void add_ghost() { ghosts_.emplace_back(ghost_kinds[ghosts_.size()], app_.boy()); }

    void move_ghosts(Context& context) {
        for (ArcadeGhost& ghost : ghosts_) {
            ghost.update(app_.boy(), context.input, context.status.level);
            if (ghost.has_just_taken_corner()) {
                context.emit({EventKind::warning, ghost.box()});
            }
        }
    }

    void pop_tagged_ghosts(Context& context) {
        int chain = 0;
        for (ArcadeGhost& ghost : ghosts_) {
            if (ghost.is_tagged()) {
                ghost.send_away(ticks_away(chain));
                ++chain;
                context.add_score(points_per_link * chain);
                context.emit({EventKind::pop, ghost.box(), points_per_link * chain, chain});
            }
        }
    }

    void raise_level(Context& context) {
        ++context.status.level;
        level_ticks_ = 0;
        level_candies_ = 0;
        context.emit({EventKind::level_up, app_.boy()});
        if (ghosts_.size() < ghost_kinds.size()) {
            add_ghost();
        }
    }

    void tag_grazed_ghosts(int inset, Context& context) {
        for (ArcadeGhost& ghost : ghosts_) {
            if (!ghost.is_tagged() && touches_boy(ghost, inset - graze_margin) &&
                !touches_boy(ghost, inset)) {
                ghost.tag();
                context.emit({EventKind::graze, ghost.box()});
            }
        }
    }

    // However many ghosts hit at once, they cost one life.
    void take_hits(int inset, Context& context) {
        bool hit = false;
        for (const ArcadeGhost& ghost : ghosts_) {
            if (touches_boy(ghost, inset)) {
                hit = true;
                context.report_hit({app_.animation().make_boy(app_.boy()), body_of(ghost)});
            }
        }
        if (hit) {
            context.lose_life();
        }
        if (hit && context.status.lives > 0) {
            int queue_index = 0;
            for (ArcadeGhost& ghost : ghosts_) {
                ghost.send_away(ticks_away(queue_index++));
            }
        }
    }

    App app_;
    std::vector<ArcadeGhost> ghosts_;
    int level_ticks_ = 0;
    int level_candies_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_arcade(Context& context) {
    return make_game<Arcade>(context);
}

}  // namespace game::hunt
