#include "game/hunt/art.hpp"

#include <array>
#include <utility>

#include "engine/core/scatter.hpp"

namespace game::hunt {

using namespace engine;

namespace {

// Rows of the sheet. The boy has a standing frame and two strides for each way that he faces.
constexpr int boy_front_row = 0;
constexpr int boy_side_row = 3;
constexpr int boy_back_row = 6;
constexpr int frozen_ghost_row = 8;

constexpr int ticks_per_stride = 3;
constexpr int ticks_per_flutter = 6;
constexpr int thaw_ticks = 10;

Body make_hunt_body(Cell column, int row, Rect box, bool faces_left = false) {
    static const Sheet sheet{built_in_sheet(), {body_size, body_size}};
    static constexpr std::array names{"boy", "ghost", "candy"};
    static constexpr std::array roles{Role::player, Role::hazard, Role::prize};
    const int index = std::to_underlying(column);
    return {.name = names[index],
            .role = roles[index],
            .box = box,
            .inset = get_inset(Hitbox::shrunken),
            .picture = {.sprite = &sheet.at(index, row),
                        .flip = faces_left ? Flip::horizontal : Flip::none,
                        .skin_cell = index}};
}

// Dim and sparse, so that nothing on the ground is taken for a candy or a ghost.
Canvas paint_lawn() {
    constexpr int patch = 32;
    Canvas lawn{screen_width, screen_height, colour::navy};
    for (int i = 0; i < 20; ++i) {
        const int x = i % 5 * patch + 3 + scatter(i, 0, patch - 10);
        const int y = 10 + i / 5 * (patch - 4) + scatter(i, 1, patch - 12);
        if (i % 3 == 0) {
            lawn.fill(Rect{x, y + 1, 2, 1}, colour::blue);
            lawn.pixel(x + 4, y + 3, colour::blue);
        } else {
            lawn.line({x, y + 1}, {x + 1, y + 2}, colour::blue);
            lawn.line({x + 2, y}, {x + 2, y + 2}, colour::blue);
            lawn.line({x + 4, y + 1}, {x + 3, y + 2}, colour::blue);
        }
    }
    return lawn;
}

// A user's sheet has one ghost, so a badge tells the kinds apart, by shape as well as colour.
void draw_badge(Canvas& canvas, GhostKind kind, Rect box) {
    static const Sheet& badges = resources.get_sheet("badges", {5, 5});
    if (kind != GhostKind::plain) {
        canvas.sprite(badges.at(std::to_underlying(kind) - 1),
                      std::min(box.x + 6, screen_width - 5), std::max(box.y - 3, 0));
    }
}

}  // namespace

Body Animation::make_boy(Rect box) const {
    int row = facing_.y < 0 ? boy_back_row : boy_front_row;
    if (facing_.x != 0) {
        row = boy_side_row;
    }
    if (heading_ != Point{0, 0}) {
        row += 1 + ticks_ / ticks_per_stride % 2;
    }
    return make_hunt_body(Cell::boy, row, box, facing_.x < 0);
}

// A glint crosses the wrapper once a second.
Body Animation::make_candy(Rect box) const {
    return make_hunt_body(Cell::candy, std::max(ticks_ % 30 / 3 - 6, 0), box);
}

Body Animation::make_ghost(GhostLook look, Rect box) const {
    const int row = look.frozen_ticks > 0
                        ? frozen_ghost_row + (look.frozen_ticks <= thaw_ticks ? 1 : 0)
                        : 2 * std::to_underlying(look.kind) + ticks_ / ticks_per_flutter % 2;
    return make_hunt_body(Cell::ghost, row, box, look.faces_left);
}

const Canvas& built_in_sheet() {
    static const Canvas sheet = resources.load_art("sprites");
    return sheet;
}

void draw_lawn(Canvas& canvas) {
    static const Canvas lawn = paint_lawn();
    canvas.copy(lawn, whole_screen, {0, 0});
}

void draw_ghost(Canvas& canvas, const Animation& animation, GhostLook look, Rect box) {
    const Body ghost = animation.make_ghost(look, box);
    const Skin& skin = *get_scene_of(canvas).skin;
    if (look.tagged) {
        // Red while frozen, to say that the ghost is still deadly.
        draw_outline(canvas, skin.get_sprite(ghost.picture), corner_of(box),
                     look.frozen_ticks > 0 ? colour::red : colour::yellow, ghost.picture.flip);
    }
    draw_body(canvas, ghost);
    if (skin.is_custom()) {
        draw_badge(canvas, look.kind, box);
    }
}

// The sign stands beside the corner, clear of the HUD.
void draw_warning(Canvas& canvas, const Animation& animation, Rect corner) {
    const Point middle = centre_of(corner);
    canvas.outline(Circle{middle.x, middle.y, 5 + animation.ticks() / 2 % 6}, colour::red);
    canvas.silhouette(*animation.make_ghost({GhostKind::plain}).picture.sprite, corner.x, corner.y,
                      colour::purple);
    const Point sign{middle.x + (corner.x == 0 ? 1 : -1), middle.y + (corner.y == 0 ? 14 : -14)};
    canvas.fill(Circle{sign.x, sign.y, 5}, colour::red);
    canvas.fill(Rect{sign.x - 1, sign.y - 3, 2, 4}, colour::white);
    canvas.fill(Rect{sign.x - 1, sign.y + 2, 2, 1}, colour::white);
}

}  // namespace game::hunt
