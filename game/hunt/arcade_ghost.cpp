#include "game/hunt/arcade_ghost.hpp"

namespace game::hunt {

using namespace engine;

namespace {

constexpr int freeze_ticks = 30;
constexpr int ambush_lead = 24;  // pixels ahead of the boy

// Speed in 32nds of a pixel, so that it can rise a little each level with no fractions.
constexpr int charge_per_step = 32;
constexpr int base_charge = 31;

int bounced(int heading, int position, int max) {
    const int next = position + heading;
    return next < 0 || next > max ? -heading : heading;
}

}  // namespace

void ArcadeGhost::update(Rect boy, Input input, int level) {
    if (wait_ > 0) {
        if (--wait_ == warning_ticks) {
            take_far_corner(boy);
        }
    } else if (frozen_ > 0) {
        --frozen_;
    } else {
        for (charge_ += base_charge + level; charge_ >= charge_per_step;
             charge_ -= charge_per_step) {
            step(boy, input);
        }
    }
}

void ArcadeGhost::tag() {
    tagged_ = true;
    frozen_ = freeze_ticks;
}

void ArcadeGhost::send_away(int ticks) {
    wait_ = ticks;
    tagged_ = false;
    frozen_ = 0;
    charge_ = 0;
}

GhostLook ArcadeGhost::look(Rect boy) const {
    const bool faces_left = kind_ == GhostKind::bouncer ? heading_.x < 0 : boy.x < box_.x;
    return {kind_, faces_left, tagged_, frozen_};
}

void ArcadeGhost::take_far_corner(Rect boy) {
    box_ = far_corner_from(boy);
    heading_ = {box_.x == 0 ? 1 : -1, box_.y == 0 ? 1 : -1};
}

void ArcadeGhost::step(Rect boy, Input input) {
    if (kind_ == GhostKind::bouncer) {
        heading_ = {bounced(heading_.x, box_.x, max_x), bounced(heading_.y, box_.y, max_y)};
        box_ = moved(box_, heading_);
    } else if (kind_ == GhostKind::ambusher) {
        box_ = step_toward(box_, {std::clamp(boy.x + ambush_lead * input.dx(), 0, max_x),
                                  std::clamp(boy.y + ambush_lead * input.dy(), 0, max_y)});
    } else {
        box_ = step_toward(box_, corner_of(boy));
    }
}

}  // namespace game::hunt
