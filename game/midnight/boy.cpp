#include "game/midnight/boy.hpp"

namespace game::midnight {

using namespace engine;

namespace {

// Moves by `offset` and takes `box_size`, if the resulting box is free.
bool try_move(Boy& boy, Point offset, int box_size, const Street& street) {
    const Rect box = moved(make_square(boy.centre, box_size), offset);
    if (!street.is_free(box)) {
        return false;
    }
    boy.centre = centre_of(box);
    boy.box_size = box_size;
    return true;
}

void update_ducking(Boy& boy, const Input& input) {
    if (input.pressed.has(Button::action) && boy.duck_meter > duck_start_cost) {
        boy.is_ducking = true;
        boy.has_ducked = true;
        boy.duck_meter -= duck_start_cost;
    }
    boy.is_ducking = boy.is_ducking && input.held.has(Button::action) && boy.duck_meter > 0;
    boy.duck_meter -= boy.is_ducking ? 1 : 0;
}

// The box shrinks at once. It grows by one pixel on each side a tick, moving off a hedge or an
// edge if it must. Inside a gap it stays as it is until he walks out.
void resize_box(Boy& boy, const Street& street) {
    const int target_size = boy.is_ducking ? duck_box_size : boy.get_tier().box_size;
    if (target_size <= boy.box_size) {
        boy.box_size = target_size;
        return;
    }
    for (const int dy : {0, -1, 1}) {
        for (const int dx : {0, -1, 1}) {
            if (try_move(boy, {dx, dy}, boy.box_size + 2, street)) {
                return;
            }
        }
    }
}

// When `step` is blocked near a corner or a gap, moves one pixel sideways toward the opening.
void slide_round_corner(Boy& boy, Point step, const Street& street) {
    const Rect blocked_box = moved(boy.get_box(), step);
    for (int distance = 1; distance <= max_corner_slide; ++distance) {
        for (const int side : {-1, 1}) {
            const Point sideways{step.y * side, step.x * side};
            if (street.is_free(
                    moved(blocked_box, {sideways.x * distance, sideways.y * distance})) &&
                try_move(boy, sideways, boy.box_size, street)) {
                return;
            }
        }
    }
}

// One pixel at a time, so that he finds a gap that is exactly as wide as his box.
void walk(Boy& boy, const Street& street) {
    const auto [dx, dy] = boy.direction;
    const bool is_diagonal = dx != 0 && dy != 0;
    boy.step_remainder += is_diagonal ? boy.get_tier().speed * 0.75 : boy.get_tier().speed;
    for (; boy.step_remainder >= 1; boy.step_remainder -= 1) {
        if (is_diagonal) {
            try_move(boy, {dx, 0}, boy.box_size, street);
            try_move(boy, {0, dy}, boy.box_size, street);
        } else if (!try_move(boy, boy.direction, boy.box_size, street)) {
            slide_round_corner(boy, boy.direction, street);
        }
    }
}

}  // namespace

void Boy::update(const Input& input, const Street& street) {
    invulnerable_ticks_left = std::max(invulnerable_ticks_left - 1, 0);
    update_ducking(*this, input);
    resize_box(*this, street);

    direction = {input.dx(), input.dy()};
    is_facing_left = direction.x == 0 ? is_facing_left : direction.x < 0;
    if (direction == Point{0, 0}) {
        walk_ticks = 0;
        step_remainder = 0;
    } else {
        ++walk_ticks;
        walk(*this, street);
    }
}

}  // namespace game::midnight
