// How Candy Hunt looks. Nothing here changes the rules.
#pragma once

#include "engine/core/body.hpp"
#include "engine/core/resources.hpp"
#include "game/hunt/field.hpp"

namespace game::hunt {

extern const engine::Resources resources;  // res/hunt

// The columns of our sheet, and the cells of a user's.
enum class Cell { boy, ghost, candy };

enum class GhostKind { plain, chaser, bouncer, ambusher };

struct GhostLook {
    GhostKind kind;
    bool faces_left = false;
    bool tagged = false;
    int frozen_ticks = 0;
};

// Gives each box its body, with this tick's frame.
class Animation {
public:
    void advance(engine::Input input) {
        ++ticks_;
        heading_ = {input.dx(), input.dy()};
        if (heading_ != engine::Point{0, 0}) {
            facing_ = heading_;
        }
    }

    int ticks() const { return ticks_; }
    engine::Body make_boy(engine::Rect box = {}) const;
    engine::Body make_candy(engine::Rect box = {}) const;
    engine::Body make_ghost(GhostLook look, engine::Rect box = {}) const;

private:
    int ticks_ = 0;
    engine::Point heading_{0, 0};
    engine::Point facing_{0, 1};
};

// The boy at (0,0), the ghost at (8,0), the candy at (16,0), and their other frames below them.
const engine::Canvas& built_in_sheet();

void draw_lawn(engine::Canvas& canvas);
void draw_ghost(engine::Canvas& canvas, const Animation& animation, GhostLook look,
                engine::Rect box);

// Marks the corner where a ghost is about to enter.
void draw_warning(engine::Canvas& canvas, const Animation& animation, engine::Rect corner);

}  // namespace game::hunt
