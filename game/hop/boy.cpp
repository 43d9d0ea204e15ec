#include "game/hop/boy.hpp"

#include <cmath>
#include <optional>

namespace game::hop {

using namespace engine;

namespace {

struct Grip {
    double accel;
    double resist;  // the share of his speed that he keeps each tick
};

constexpr Grip on_ground{0.8, 0.9};
constexpr Grip in_air{0.3, 0.97};
constexpr double stop_share = 0.9;  // slower than this share of `accel`, he stops
constexpr double gravity = 1;
constexpr double jump_speed = 22;
constexpr int half_width = boy_size / 2;

// Players press a little late at a ledge and a little early before a landing. Both still jump.
constexpr int grace_ticks = 5;
constexpr int buffer_ticks = 5;  // the tick of the press, three more to land, and one to jump

int tile_floor(double units) {
    return static_cast<int>(std::floor(units / tile_units));
}

int tile_ceiling(double units) {
    return static_cast<int>(std::ceil(units / tile_units));
}

enum class Axis { x, y };

// One side of the boy's box: it lies `at` on its axis, and starts at `low` on the other.
struct Side {
    Axis axis;
    double at;
    double low;
};

// Whether a column (for Axis::x) or a row (for Axis::y) has a solid tile in the side's way.
bool is_blocked(const Level& level, Side side, int line) {
    for (int i = tile_floor(side.low); i < tile_ceiling(side.low + boy_size); ++i) {
        if (level.is_solid(side.axis == Axis::x ? Square{line, i} : Square{i, line})) {
            return true;
        }
    }
    return false;
}

// The face of the first solid tile that the side reaches as it moves by `distance`. Every line of
// tiles on the way is tried, not only the last, so no speed carries him through one.
std::optional<int> first_face(const Level& level, Side side, double distance) {
    const double end = side.at + distance;
    if (distance >= 0) {
        for (int line = tile_ceiling(side.at); line * tile_units <= end; ++line) {
            if (is_blocked(level, side, line)) {
                return line * tile_units;
            }
        }
    } else {
        for (int line = tile_floor(side.at); line * tile_units >= end; --line) {
            if (is_blocked(level, side, line - 1)) {
                return line * tile_units;
            }
        }
    }
    return std::nullopt;
}

// Left wins when both are held.
int direction_of(Input input) {
    return input.held.has(Button::left) ? -1 : input.dx();
}

}  // namespace

Boy Boy::standing_in(Square square) {
    const Rect box = box_of(square);
    return Boy{{.x = static_cast<double>(box.x + half_width),
                .y = static_cast<double>(box.y + box.h),
                .standing = true}};
}

Boy::Step Boy::update(Input input, const Level& level) {
    const bool stood = motion_.standing;
    const Grip grip = stood ? on_ground : in_air;
    const int direction = direction_of(input);
    if (direction != 0) {
        faces_left_ = direction < 0;
    }

    const bool jumped = try_to_jump(input);
    move_across(direction * grip.accel, grip.accel * stop_share, grip.resist, level);
    move_up_or_down(grip.resist, level);
    return {.jumped = jumped, .landed = motion_.standing && !stood};
}

Rect Boy::box() const {
    return {static_cast<int>(motion_.x) - half_width, static_cast<int>(motion_.y) - boy_size,
            boy_size, boy_size};
}

bool Boy::try_to_jump(Input input) {
    const bool pressed = input.pressed.has(Button::action);
    grace_left_ = motion_.standing ? grace_ticks : std::max(grace_left_ - 1, 0);
    buffer_left_ = pressed ? buffer_ticks : std::max(buffer_left_ - 1, 0);

    const bool jumps = motion_.standing ? input.held.has(Button::action) || buffer_left_ > 0
                                        : pressed && grace_left_ > 0;
    if (jumps) {
        motion_.vy = -jump_speed;
        grace_left_ = 0;
        buffer_left_ = 0;
    }
    return jumps;
}

void Boy::move_across(double push, double least_speed, double resist, const Level& level) {
    const int to_front = motion_.vx < 0 ? -half_width : half_width;
    const Side front{Axis::x, motion_.x + to_front, motion_.y - boy_size};

    // At rest he meets no wall, or one that he leans on would hold him fast.
    const std::optional<int> wall =
        motion_.vx == 0 ? std::nullopt : first_face(level, front, motion_.vx);

    motion_.x = wall ? *wall - to_front : motion_.x + motion_.vx;
    motion_.vx = (motion_.vx + push) * resist;
    if (wall || std::abs(motion_.vx) < least_speed) {
        motion_.vx = 0;
    }
}

void Boy::move_up_or_down(double resist, const Level& level) {
    const bool rising = motion_.vy < 0;
    const int to_front = rising ? -boy_size : 0;
    const Side front{Axis::y, motion_.y + to_front, motion_.x - half_width};
    const std::optional<int> face = first_face(level, front, motion_.vy);

    motion_.y = face ? *face - to_front : motion_.y + motion_.vy;
    motion_.vy = face ? 0 : (motion_.vy + gravity) * resist;
    motion_.standing = face && !rising;
}

}  // namespace game::hop
