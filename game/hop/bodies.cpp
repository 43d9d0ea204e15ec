#include "game/hop/bodies.hpp"

#include <cmath>

#include "game/hop/art.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int shrunken_inset = 13;  // two pixels, rounded up

constexpr int spikes_height = 37;  // six pixels, rounded down
constexpr int spikes_core_inset = 13;
constexpr int spikes_core_height = 25;
constexpr int goal_height = 3 * tile_units;

constexpr int units_per_stride = 36;
constexpr int ticks_per_flutter = 12;
constexpr int ticks_per_glint = 6;
constexpr int glint_period = 20;  // in glints: most of the time a wrapper is plain

Flip facing(bool left) {
    return left ? Flip::horizontal : Flip::none;
}

Pose pose_of(const Motion& motion, bool cheering) {
    if (cheering) {
        return Pose::cheering;
    }
    if (!motion.standing) {
        return motion.vy < 0 ? Pose::rising : Pose::falling;
    }
    if (std::abs(motion.vx) < 1) {
        return Pose::standing;
    }
    return static_cast<int>(motion.x) / units_per_stride % 2 == 0 ? Pose::striding : Pose::passing;
}

Body prize_body(std::string_view name, Rect box, const Sprite& sprite) {
    return {.name = name, .role = Role::prize, .box = box, .picture = {&sprite}};
}

}  // namespace

Body boy_body(const Boy& boy, bool cheering) {
    const Rect box = boy.box();
    const Rect whole{0, 0, box.w, box.h};
    return {.name = "boy",
            .role = Role::player,
            .box = box,
            .inset = shrunken_inset,
            .picture = {&boy_sprite(pose_of(boy.motion(), cheering)), facing(boy.faces_left())},
            .reach = {{.shrunken = whole, .full = whole}}};
}

Body ghost_body(Patrol patrol, int pace, int clock) {
    const auto distance_to = [patrol](Square square) {
        return (square.column - patrol.first.column + square.row - patrol.first.row) * tile_units;
    };
    const int length = distance_to(patrol.last);
    const int lap = 2 * length;
    const int into_lap = (distance_to(patrol.start) + clock % lap * pace) % lap;
    const bool returning = into_lap >= length;
    const int along = returning ? lap - into_lap : into_lap;

    const bool upright = patrol.first.column == patrol.last.column;
    const Rect box = moved(box_of(patrol.first), upright ? Point{0, along} : Point{along, 0});
    return {.name = "ghost",
            .role = Role::hazard,
            .box = box,
            .inset = shrunken_inset,
            .picture = {&ghost_sprite(upright, clock / ticks_per_flutter),
                        facing(returning && !upright)}};
}

Body spikes_body(Square square, Tile kind) {
    const bool hanging = kind == Tile::hanging_spikes;
    const Rect tile = box_of(square);
    const Rect core{spikes_core_inset, hanging ? 0 : spikes_height - spikes_core_height,
                    tile.w - 2 * spikes_core_inset, spikes_core_height};
    return {
        .name = "spikes",
        .role = Role::hazard,
        .box = {tile.x, hanging ? tile.y : tile.y + tile.h - spikes_height, tile.w, spikes_height},
        .picture = {&spikes_sprite(), hanging ? Flip::vertical : Flip::none},
        .shapes = {{.shrunken = core, .full = Rect{0, 0, tile.w, spikes_height}}}};
}

Body sweet_body(Square square, Tile kind, int clock) {
    if (kind == Tile::lollipop) {
        return prize_body("lollipop", box_of(square), lollipop_sprite(clock / ticks_per_flutter));
    }
    // The glint runs along a row of candy from left to right.
    const bool glinting = clock / ticks_per_glint % glint_period == square.column % glint_period;
    return prize_body("candy", box_of(square), candy_sprite(glinting));
}

Body goal_body(Square square, int clock) {
    const Rect foot = box_of(square);
    return prize_body("goal", {foot.x, foot.y + foot.h - goal_height, foot.w, goal_height},
                      flag_sprite(clock / ticks_per_flutter));
}

}  // namespace game::hop
