// The order of the layers, and the figures on the street.
#include "game/midnight/render.hpp"

#include <algorithm>
#include <ranges>

#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/midnight/art.hpp"
#include "game/midnight/bodies.hpp"

namespace game::midnight {

using namespace engine;

namespace {

void draw_body_outline(Canvas& canvas, const Body& body, Colour colour) {
    draw_outline(canvas, *body.picture.sprite, corner_of(moved(body.box, body.picture.offset)),
                 colour, body.picture.flip);
}

void draw_candies(Canvas& canvas, const World& world) {
    for (const Rect candy : world.candies) {
        const Body body = make_candy_body(candy);
        const int glint_tick = (world.tick + candy.x) % 40;
        draw_body_outline(canvas, body, colour::black);
        draw_body(canvas, body);
        if (glint_tick < 6) {
            canvas.sprite(get_icon(Icon::sparkle), candy.x - 1, candy.y - 1);
        }
    }
}

// Spilled candy bounces away, and delivered candy flies in at the door.
void draw_flying_candy(Canvas& canvas, const World& world) {
    constexpr int spill_ticks = 26;
    constexpr int flight_ticks = 10;
    const SackTransfer& spill = world.last_spill;
    const int spill_age = world.tick - spill.tick;
    for (int i = 0; i < spill.candy_count && spill_age < spill_ticks; ++i) {
        const int distance = (20 + scatter(i, spill.tick, 30)) * spill_age / spill_ticks + 4;
        const Point offset = make_vector(i * 137, distance).to_point();
        const int height = std::abs(compute_wave(spill_age * 14, (spill_ticks - spill_age) / 2));
        canvas.sprite(get_icon(Icon::candy), spill.origin.x + offset.x - 2,
                      spill.origin.y + offset.y - height - 2);
    }
    const SackTransfer& delivery = world.last_delivery;
    const int door_x = centre_of(world.street.porches[delivery.porch_index]).x;
    for (int i = 0; i < delivery.candy_count; ++i) {
        if (const int age = world.tick - delivery.tick - i; age >= 0 && age < flight_ticks) {
            const int x = delivery.origin.x + (door_x - delivery.origin.x) * age / flight_ticks;
            canvas.sprite(get_icon(Icon::candy), x + compute_wave(18 * age, i * 7 % 25 - 12) - 2,
                          delivery.origin.y - 4 - age - compute_wave(18 * age, 6));
        }
    }
}

// The new multiplier rises from a sack that has grown, and the lost points from one that spilled.
void draw_sack_labels(Canvas& canvas, const World& world) {
    const auto draw_label = [&](const std::string& text, Point origin, int age, Colour colour) {
        constexpr int label_ticks = 28;
        if (age < label_ticks) {
            const int width = text_width(text);
            draw_outlined(canvas, text,
                          {std::clamp(origin.x - width / 2, 1, field.w - width - 1),
                           origin.y - 15 - std::min(age, 5)},
                          colour);
        }
    };
    if (const int tier_index = get_tier_index(world.boy.candy_count); tier_index > 0) {
        draw_label(concat("×", tier_index + 1), world.boy.centre,
                   world.tick - world.last_growth_tick, colour::yellow);
    }
    if (const SackTransfer& spill = world.last_spill; spill.points > 0) {
        draw_label(concat('-', spill.points), spill.origin, world.tick - spill.tick, colour::pink);
    }
}

// On the streets that introduce hedges and bats, until he has ducked there.
bool is_duck_hint_due(const World& world) {
    const Boy& boy = world.boy;
    const auto is_near_boy = [&](Rect hedge) { return is_hit(boy.get_graze_box(), hedge); };
    if (boy.has_ducked || world.stage != Stage::street) {
        return false;
    }
    if (world.street.index == 1) {
        return boy.box_size > hedge_gap_width &&
               std::ranges::any_of(world.street.hedges, is_near_boy);
    }
    return world.street.index == 2 &&
           std::ranges::contains(world.hazards, HazardKind::bat, &Hazard::kind);
}

// What surrounds the boy: the corners of the box that he will grow back to, and his meter.
void draw_boy_markers(Canvas& canvas, const World& world) {
    const Boy& boy = world.boy;
    const Rect box = boy.get_standing_box();
    if (boy.box_size < box.w && world.stage == Stage::street) {
        for (const Point side : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Point corner{box.x + side.x * (box.w - 1), box.y + side.y * (box.h - 1)};
            canvas.fill(Rect{corner.x - side.x, corner.y, 2, 1}, colour::orange);
            canvas.fill(Rect{corner.x, corner.y - side.y, 1, 2}, colour::orange);
        }
    }
    if (boy.duck_meter < max_duck_meter && world.stage == Stage::street) {
        const int y = std::min(box.y + box.h + 2, field.y + field.h - 1);
        draw_duck_meter(canvas, {boy.centre.x - 5, y, 10, 1}, boy);
    }
    if (is_duck_hint_due(world)) {
        // A thought bubble in which he presses a button and ducks.
        const bool is_pressed = world.tick / 12 % 2 == 1;
        const Rect bubble{std::clamp(box.x - 4, 1, field.w - 22), box.y - 15, 21, 12};
        canvas.fill(shrunk(bubble, -1), colour::white);
        canvas.fill(bubble, colour::navy);
        canvas.fill(Rect{boy.centre.x - 1, box.y - 2, 2, 1}, colour::white);
        canvas.fill(Rect{bubble.x + 3, bubble.y + (is_pressed ? 7 : 5), 5, 3}, colour::red);
        canvas.fill(Rect{bubble.x + 2, bubble.y + 8, 7, 2}, colour::grey);
        const int size = is_pressed ? duck_box_size : sack_tiers.front().box_size;
        canvas.sprite(get_boy_sprite(size, 0), bubble.x + 15 - size / 2, bubble.y + 10 - size);
    }
}

// Every outline is drawn before any body, and larger bodies before smaller ones.
void draw_figures(Canvas& canvas, const World& world) {
    std::vector<Body> bodies{make_boy_body(world)};
    // Newest first, so that a dasher, which appears before the ghosts, is drawn in front of them.
    for (const Hazard& hazard : std::views::reverse(world.hazards)) {
        if (hazard.is_active()) {
            bodies.push_back(make_hazard_body(world, hazard));
            draw_body_outline(canvas, bodies.back(), colour::black);
        }
    }
    const bool is_glowing = world.boy.invulnerable_ticks_left % 10 >= 5;
    draw_body_outline(canvas, bodies.front(), is_glowing ? colour::white : colour::black);
    for (int size = hazard_shapes.front().size; size >= duck_box_size; size -= 2) {
        for (const Body& body : bodies) {
            if (body.box.w == size) {
                draw_body(canvas, body);
            }
        }
    }
}

}  // namespace

void draw_world(Canvas& canvas, const World& world) {
    if (world.stage == Stage::ending) {
        draw_ending(canvas, world);
    } else {
        draw_scenery(canvas, world);
        draw_status_bar(canvas, world);
        draw_flying_candy(canvas, world);
        draw_sack_labels(canvas, world);
    }
    if (world.stage == Stage::interlude) {
        draw_interlude(canvas, world);
    }
    draw_boy_markers(canvas, world);
    if (world.has_candies()) {
        draw_candies(canvas, world);
    }
    draw_warnings(canvas, world);
    draw_figures(canvas, world);
}

void draw_outlined_sprite(Canvas& canvas, const Sprite& sprite, Point corner, Flip flip) {
    draw_outline(canvas, sprite, corner, colour::black, flip);
    canvas.sprite(sprite, corner.x, corner.y, flip);
}

void fill_dithered(Canvas& canvas, Rect area, Colour colour) {
    for (int y = area.y; y < area.y + area.h; ++y) {
        for (int x = area.x + std::abs(area.x + y) % 2; x < area.x + area.w; x += 2) {
            canvas.pixel(x, y, colour);
        }
    }
}

int compute_half_chord(int radius, int dy) {
    int half_width = 0;
    while (is_shorter_than(2 * half_width + 1, 2 * dy + 1, 2 * radius)) {
        ++half_width;
    }
    return half_width;
}

int compute_wave(int degrees, int amplitude) {
    return (compute_sine(degrees) * amplitude + 0.5).to_int();
}

}  // namespace game::midnight
