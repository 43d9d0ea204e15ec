// The title card between streets, and the ending.
#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/midnight/art.hpp"
#include "game/midnight/render.hpp"

namespace game::midnight {

using namespace engine;

namespace {

constexpr int iris_ticks = 20;

// Blacks out everything further than `radius` from `centre`.
void draw_iris(Canvas& canvas, Point centre, int radius) {
    for (int y = 0; y < screen_height; ++y) {
        const int half_width = compute_half_chord(radius, y - centre.y);
        canvas.fill(Rect{0, y, centre.x - half_width, 1}, colour::black);
        canvas.fill(Rect{centre.x + half_width, y, screen_width, 1}, colour::black);
    }
}

void draw_clock(Canvas& canvas, Circle face, int minutes) {
    const Vector centre{face.x, face.y};
    const auto get_point = [centre](int degrees, int length) {
        return (centre + make_vector(degrees - 90, length)).to_point();
    };
    canvas.fill(face, colour::peach);
    canvas.fill(moved(shrunk(face, 1), {-1, -1}), colour::white);
    for (const int degrees : {70, 140, 235, 310}) {  // the face is the moon, with craters
        const Point crater = get_point(degrees, face.r * 3 / 5);
        canvas.fill(Circle{crater.x, crater.y, face.r / 10 + degrees / 70 % 2}, colour::peach);
    }
    for (int hour = 0; hour < 12; ++hour) {
        const Point mark = get_point(30 * hour, face.r - 3);
        canvas.fill(make_square(mark, hour % 3 == 0 ? 2 : 1), colour::blue);
    }
    for (int distance = 0; distance < face.r - 5; ++distance) {
        canvas.fill(make_square(get_point(6 * minutes, distance), 2), colour::navy);
    }
    for (int distance = 0; distance < face.r / 2; ++distance) {
        canvas.fill(make_square(get_point(minutes / 2, distance), 2), colour::red);
    }
    canvas.fill(Circle{face.x, face.y, 2}, colour::navy);
}

// The street's name, between two pictures of what it introduces.
void draw_title_card(Canvas& canvas, const World& world) {
    constexpr std::array introduced_kinds{HazardKind::ghost,  HazardKind::ghost,
                                          HazardKind::bat,    HazardKind::round_ghost,
                                          HazardKind::dasher, HazardKind::king};
    const int index = world.street.index;
    const int minutes_to_go = std::max(street_change_tick + 15 - world.stage_ticks, 0) * 4;
    draw_clock(canvas, {screen_middle, 72, 15}, 60 * (6 + index) - minutes_to_go);
    draw_heading(canvas, world.street.get_rules().name, 93, colour::yellow);
    draw_centred(canvas, concat(world.street.get_rules().candy_points, " a candy"), 109,
                 colour::sky);
    const Sprite& sprite = index == 1 ? get_street_art(index).tree
                                      : get_hazard_sprite(introduced_kinds[index], world.tick / 5);
    for (const int side : {-1, 1}) {
        canvas.sprite(sprite, screen_middle + 36 * side - sprite.width() / 2,
                      72 - sprite.height() / 2 + compute_wave(world.tick * 10 * side, 2),
                      side < 0 ? Flip::none : Flip::horizontal);
    }
}

void draw_fireworks(Canvas& canvas, int tick) {
    constexpr std::array colours{colour::yellow, colour::pink, colour::mint, colour::sky};
    for (int rocket = std::max(tick / 14 - 2, 0); rocket <= tick / 14; ++rocket) {
        const int age = tick - 14 * rocket;
        const Vector centre{8 + scatter(rocket, 1, 40) + rocket % 2 * 104,
                            32 + scatter(rocket, 2, 26) + age * age / 200};
        for (int degrees = 0; degrees < 360 && age < 32; degrees += 24) {
            const Point spark =
                (centre + make_vector(degrees, compute_wave(age * 3, 16))).to_point();
            canvas.fill(make_square(spark, age < 14 ? 2 : 1),
                        age < 26 ? colours[rocket % colours.size()] : colour::blue);
        }
    }
}

void draw_candy_heap(Canvas& canvas) {
    const Point top{ending_boy_centre.x - 4, ending_boy_centre.y + 3};
    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column <= row + 1; ++column) {
            draw_outlined_sprite(canvas, get_candy_sprite(scatter(row, column, 4)),
                                 {top.x + 8 * column - 4 * row - 4 + scatter(column, row, 3) - 1,
                                  top.y + 4 * row + scatter(column, row + 9, 2)});
        }
    }
}

// Everything that chased him flies in for a share.
void draw_guests(Canvas& canvas, int tick) {
    struct Guest {
        HazardKind kind;
        Point centre;
    };
    constexpr std::array guests{
        Guest{HazardKind::ghost, {54, 84}},       Guest{HazardKind::dasher, {106, 84}},
        Guest{HazardKind::round_ghost, {32, 92}}, Guest{HazardKind::bat, {112, 60}},
        Guest{HazardKind::bat, {44, 64}},         Guest{HazardKind::ghost, {12, 80}},
        Guest{HazardKind::king, {136, 88}}};
    for (int i = 0; i < std::ssize(guests); ++i) {
        const auto [kind, centre] = guests[i];
        const int side = centre.x < screen_middle ? -1 : 1;
        const int ticks_to_arrival = std::max(50 + 18 * i - tick, 0);
        const Point position{centre.x + side * ticks_to_arrival * ticks_to_arrival / 12,
                             centre.y + compute_wave(tick * 8 + i * 100, 2)};
        const Sprite& sprite = get_hazard_sprite(kind, kind == HazardKind::king ? 3 : tick / 5,
                                                 kind == HazardKind::ghost ? 2 : 0);
        const Point corner{position.x - sprite.width() / 2, position.y - sprite.height() / 2};
        draw_outlined_sprite(canvas, sprite, corner, side < 0 ? Flip::none : Flip::horizontal);
        if (ticks_to_arrival == 0) {
            draw_outlined_sprite(canvas, get_icon(Icon::candy),
                                 {position.x - side * sprite.width() / 2 - 2, position.y + 2});
            if (const int heart_age = (tick + 23 * i) % 70; heart_age < 24) {
                canvas.sprite(get_icon(Icon::heart), position.x - 2, corner.y - 6 - heart_age / 4);
            }
        }
    }
}

}  // namespace

void draw_interlude(Canvas& canvas, const World& world) {
    const int ticks_from_ends = std::min(world.stage_ticks, interlude_ticks - world.stage_ticks);
    const int openness = std::max(iris_ticks - ticks_from_ends, 0);
    draw_iris(canvas, {world.boy.centre.x, world.boy.centre.y - 8}, 20 + openness * openness / 3);
    if (world.stage_ticks >= street_change_tick && openness == 0) {
        draw_title_card(canvas, world);
    }
}

void draw_ending(Canvas& canvas, const World& world) {
    constexpr int ground_y = 104;
    const int tick = world.stage_ticks;
    canvas.clear(colour::black);
    fill_dithered(canvas, {0, 34, screen_width, 6}, colour::navy);
    canvas.fill(Rect{0, 40, screen_width, 40}, colour::navy);
    fill_dithered(canvas, {0, 74, screen_width, 6}, colour::purple);
    canvas.fill(Rect{0, 80, screen_width, ground_y - 80}, colour::purple);
    draw_stars(canvas, {0, 10, screen_width, 64}, 50, tick);
    canvas.fill(Circle{screen_middle, 50, 24}, colour::blue);
    draw_clock(canvas, {screen_middle, 50, 21}, 0);
    draw_fireworks(canvas, tick);
    for (int i = 0; i < 4; ++i) {
        canvas.silhouette(get_street_art(i).lit_house, 42 * i - 3, ground_y - 22, colour::navy);
        canvas.fill(Rect{42 * i + 5 + i / 2 * 22, ground_y - 8, 3, 4}, colour::orange);
    }
    canvas.fill(Rect{0, ground_y, screen_width, screen_height - ground_y}, colour::black);
    draw_candy_heap(canvas);
    draw_guests(canvas, tick);
    if (tick > 40) {
        draw_heading(canvas, "Happy Halloween!", 12, colour::orange);
    }
    if (tick > 160) {
        draw_centred(
            canvas,
            concat(world.delivered_candy_count, " candies to share   ♥ +", world.life_bonus), 112,
            colour::white);
    }
    if (tick < iris_ticks) {
        draw_iris(canvas, world.boy.centre, 22 + tick * tick / 3);
    }
}

}  // namespace game::midnight
