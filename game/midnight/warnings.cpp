// The marks on the ground that announce each danger.
#include "game/midnight/art.hpp"
#include "game/midnight/render.hpp"

namespace game::midnight {

using namespace engine;

namespace {

// Dashes that march along the path that `hazard` will take.
void draw_path(Canvas& canvas, const Hazard& hazard, int length, int tick) {
    const bool is_dasher = hazard.kind == HazardKind::dasher;
    const Vector direction = scale_to_length(hazard.velocity, 1);
    for (int distance = tick % 8; distance < length; distance += 8) {
        for (int offset = 0; offset < 3; ++offset) {
            const Point point = (hazard.position + direction * (distance + offset)).to_point();
            canvas.fill(make_square(point, is_dasher ? 2 : 1),
                        is_dasher ? colour::red : colour::pink);
        }
    }
}

// A ring closes while the ghost's shadow rises out of the ground.
void draw_rising_ghost(Canvas& canvas, const Hazard& hazard) {
    const Rect box = hazard.get_box();
    const Point centre = centre_of(box);
    const Sprite& sprite = get_hazard_sprite(hazard.kind, -hazard.age / 4);
    canvas.outline(Circle{centre.x, centre.y, box.w / 2 + 2 + -hazard.age % 15 / 2}, colour::pink);
    canvas.clip({0, field.y, field.w, box.y + box.h - field.y});
    canvas.silhouette(
        sprite, box.x,
        box.y + box.h - sprite.height() * (warning_ticks + hazard.age) / warning_ticks,
        colour::cornflower);
    canvas.clip(field);
}

void draw_bat_warning(Canvas& canvas, const Hazard& bat, int tick) {
    draw_path(canvas, bat, field.w + 20, tick);
    if (!bat.is_active()) {
        const bool is_from_left = bat.velocity.x > 0;
        const int x = 1 + tick / 2 % 4;
        const Flip flip = is_from_left ? Flip::none : Flip::horizontal;
        const Point corner{is_from_left ? x : field.w - 8 - x, bat.position.y.to_int() - 2};
        draw_outline(canvas, get_icon(Icon::chevron), corner, colour::white, flip);
        canvas.sprite(get_icon(Icon::chevron), corner.x, corner.y, flip);
    }
}

}  // namespace

void draw_warnings(Canvas& canvas, const World& world) {
    canvas.clip(field);
    for (const Hazard& hazard : world.hazards) {
        if (hazard.kind == HazardKind::bat) {
            draw_bat_warning(canvas, hazard, world.tick);
        } else if (hazard.kind == HazardKind::flame && !hazard.is_active()) {
            const Point centre = hazard.position.to_point();
            draw_path(canvas, hazard, 32, world.tick);
            canvas.outline(Circle{centre.x, centre.y, 3 + hazard.age / 12}, colour::mint);
        } else if (!hazard.is_active()) {
            draw_rising_ghost(canvas, hazard);
        } else if (hazard.kind == HazardKind::dasher &&
                   hazard.get_dasher_state() == DasherState::aiming) {
            draw_path(canvas, hazard, (dasher_speed * dasher_dash_ticks).to_int(), world.tick);
        }
    }
    canvas.unclip();
}

}  // namespace game::midnight
