// The sky, the houses, the ground, the weather and the hedges.
#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/midnight/art.hpp"
#include "game/midnight/render.hpp"

namespace game::midnight {

using namespace engine;

namespace {

// Leaves, fireflies, rain, mist or embers.
struct Weather {
    Colour colour;
    int particle_count;
    Size particle_size;
    Point velocity;  // in pixels per 8 ticks
    int sway;
};

struct StreetTheme {
    std::array<Colour, 3> sky;  // from the top down
    Colour skyline;
    Colour moon;
    Colour pavement;
    Colour shadow;
    Colour lantern_light;
    Weather weather;
};

using namespace colour;
constexpr std::array<StreetTheme, street_count> street_themes{{
    {{purple, pink, yellow}, purple, white, brown, purple, mint, {orange, 8, {2, 1}, {4, 3}, 3}},
    {{navy, purple, pink}, navy, peach, blue, black, blue, {mint, 7, {1, 1}, {1, -1}, 5}},
    {{black, navy, cornflower}, navy, white, blue, navy, blue, {navy, 6, {2, 1}, {-7, 1}, 2}},
    {{black, navy, blue},
     navy,
     grey,
     navy,
     black,
     cornflower,
     {cornflower, 22, {1, 3}, {-5, 30}, 0}},
    {{black, navy, teal}, navy, mint, navy, black, blue, {navy, 16, {22, 1}, {2, 0}, 1}},
    {{black, purple, red}, black, pink, purple, black, blue, {purple, 9, {1, 2}, {1, -5}, 3}},
}};

constexpr int house_height = 24;
constexpr int pavement_height = 7;

void draw_sky(Canvas& canvas, const World& world, const StreetTheme& theme) {
    canvas.fill(Rect{0, 0, field.w, 12}, theme.sky[0]);
    canvas.fill(Rect{0, 12, field.w, 7}, theme.sky[1]);
    canvas.fill(Rect{0, 19, field.w, field.y - 19}, theme.sky[2]);
    fill_dithered(canvas, {0, 10, field.w, 2}, theme.sky[1]);
    fill_dithered(canvas, {0, 17, field.w, 2}, theme.sky[2]);
    draw_stars(canvas, {0, 9, field.w, 8}, 5 * world.street.index, world.tick);
    canvas.fill(Circle{world.street.index < 3 ? 47 : 113, 15, 4 + world.street.index / 2},
                theme.moon);
    for (int x = 0; x <= field.w; x += 8) {
        canvas.fill(Circle{x, field.y, 6 + scatter(x, world.street.scenery_seed, 5)},
                    theme.skyline);
    }
}

// A speech bubble over the door of `porch`. With `has_heart`, a heart fills as `candy_count` rises.
struct PorchLabel {
    int y;
    Colour background;
    int points;
    int candy_count;
    bool has_heart;
};

void draw_porch_label(Canvas& canvas, Rect porch, const PorchLabel& label) {
    constexpr int heart_size = 5;
    const auto [y, background, points, candy_count, has_heart] = label;
    const std::string text = concat('+', points);
    const int width = text_width(text) + 4 + (has_heart ? heart_size + 2 : 0);
    const Rect bubble{centre_of(porch).x - width / 2, y, width, 7};
    canvas.fill(shrunk(bubble, -1), black);
    canvas.fill(bubble, background);
    canvas.fill(Rect{centre_of(porch).x - 1, y + bubble.h, 2, 1}, background);
    canvas.text(text, bubble.x + 2, y + 1, black);
    if (has_heart) {
        const Point heart{bubble.x + bubble.w - heart_size - 2, y + 1};
        const int filled_height = heart_size * candy_count / extra_life_candy_count;
        canvas.silhouette(get_icon(Icon::heart), heart.x, heart.y, grey);
        canvas.clip({heart.x, heart.y + heart_size - filled_height, heart_size, filled_height});
        canvas.silhouette(get_icon(Icon::heart), heart.x, heart.y, red);
        canvas.unclip();
    }
}

void draw_houses(Canvas& canvas, const World& world, const StreetArt& art) {
    constexpr int celebration_ticks = 45;
    const int y = field.y - house_height;
    const SackTransfer& delivery = world.last_delivery;
    const int delivery_age = world.tick - delivery.tick;
    for (int x = -12; x < field.w; x += 56) {
        canvas.sprite(art.tree, x, y);
    }
    for (int index = 0; index < porch_count; ++index) {
        const Rect porch = world.street.porches[index];
        const int x = centre_of(porch).x;
        const bool is_lit = index == world.lit_porch_index;
        const bool is_celebrating =
            index == delivery.porch_index && delivery_age < celebration_ticks;
        const int door_frame = is_lit || is_celebrating ? 1 + world.tick / 8 % 2 : 0;
        canvas.sprite(is_lit ? art.lit_house : art.dark_house, x - 20, y);
        canvas.sprite(resources.get_sprite("door", door_frame, {10, 12}), x - 5, field.y - 12);
        if (is_celebrating) {
            draw_porch_label(canvas, porch,
                             {.y = 11 + std::max(4 - delivery_age, 0),
                              .background = yellow,
                              .points = delivery.points,
                              .candy_count = delivery.candy_count,
                              .has_heart = delivery.has_restored_life});
        } else if (is_lit && world.boy.candy_count > 0) {
            draw_porch_label(canvas, porch,
                             {.y = 11 + world.tick / 10 % 2,
                              .background = white,
                              .points = world.get_sack_points(),
                              .candy_count = world.boy.candy_count,
                              .has_heart = world.is_extra_life_offered});
        }
    }
}

void draw_ground(Canvas& canvas, const Street& street, const StreetTheme& theme,
                 const StreetArt& art) {
    for (int y = field.y; y < field.y + field.h; y += art.ground.height()) {
        for (int x = 0; x < field.w; x += art.ground.width()) {
            canvas.sprite(art.ground, x, y);
        }
    }
    for (int i = 0; i < 13; ++i) {
        canvas.sprite(art.decals.at(i % 3), i * 12 - 2,
                      field.y + pavement_height + scatter(i, street.scenery_seed, field.h - 10));
    }
    fill_dithered(canvas, {0, field.y + pavement_height, field.w, 2}, theme.shadow);
    canvas.fill(Rect{0, field.y, field.w, pavement_height}, theme.shadow);
    for (int x = -4; x < field.w; x += 14) {
        canvas.fill(Rect{x, field.y + 1, 13, pavement_height - 2}, theme.pavement);
    }
}

void draw_weather(Canvas& canvas, const Weather& weather, int tick) {
    constexpr int margin = 24;
    const auto wrap = [](int value, int length) { return (value % length + length) % length; };
    for (int i = 0; i < weather.particle_count; ++i) {
        const int x = scatter(i, 1, 1000) + tick * weather.velocity.x / 8;
        const int y = scatter(i, 2, 1000) + tick * weather.velocity.y / 8;
        canvas.fill(Rect{wrap(x, field.w + margin) - margin,
                         field.y + wrap(y, field.h) + compute_wave(tick * 4 + i * 70, weather.sway),
                         weather.particle_size.w, weather.particle_size.h},
                    weather.colour);
    }
}

void draw_hedge(Canvas& canvas, Rect hedge, const StreetArt& art) {
    constexpr int tile_size = 8;
    canvas.clip(hedge);
    for (int x = hedge.x; x < hedge.x + hedge.w; x += tile_size) {
        for (int y = hedge.y; y < hedge.y + hedge.h; y += tile_size) {
            canvas.sprite(art.hedge_top, x, y);
        }
        canvas.sprite(art.hedge_front, x, hedge.y + hedge.h - tile_size);
    }
    canvas.clip(field);
}

// A pool of light that follows the boy, so that the eye finds him on a small screen.
void draw_lantern_light(Canvas& canvas, const Boy& boy, Colour light) {
    const int radius = boy.get_graze_box().w / 2 + 3;
    canvas.fill(Circle{boy.centre.x, boy.centre.y, radius - 3}, light);
    for (int dy = -radius; dy < radius; ++dy) {
        const int half_width = compute_half_chord(radius, dy);
        fill_dithered(canvas, {boy.centre.x - half_width, boy.centre.y + dy, 2 * half_width, 1},
                      light);
    }
}

void draw_porch_light(Canvas& canvas, const World& world) {
    const int x = centre_of(world.get_lit_porch()).x;
    const Sprite& light = resources.get_sprite("porch_light");
    canvas.sprite(light, x - light.width() / 2, field.y);
    if (world.is_overtime()) {
        // Rings close on the exit.
        for (int radius = 54 - world.tick % 16; radius > 8; radius -= 16) {
            canvas.outline(Circle{x, field.y, radius}, yellow);
        }
    }
    if (world.stage == Stage::street && (world.boy.candy_count > 0 || world.is_overtime())) {
        const int degrees_per_tick = world.is_overtime() ? 30 : 12;
        const int y = field.y + 14 + compute_wave(world.tick * degrees_per_tick, 2);
        canvas.sprite(get_icon(Icon::arrow), x - 4, y);
    }
}

}  // namespace

void draw_stars(Canvas& canvas, Rect area, int star_count, int tick) {
    for (int i = 0; i < star_count; ++i) {
        canvas.pixel(area.x + scatter(i, 3, area.w), area.y + scatter(i, 4, area.h),
                     (tick / 8 + i) % 7 < 2 ? white : cornflower);
    }
}

void draw_scenery(Canvas& canvas, const World& world) {
    const StreetTheme& theme = street_themes[world.street.index];
    const StreetArt& art = get_street_art(world.street.index);
    draw_sky(canvas, world, theme);
    draw_houses(canvas, world, art);

    canvas.clip(field);
    draw_ground(canvas, world.street, theme, art);
    draw_weather(canvas, theme.weather, world.tick);
    draw_lantern_light(canvas, world.boy, theme.lantern_light);
    draw_porch_light(canvas, world);
    for (const Rect hedge : world.street.hedges) {
        canvas.fill(Rect{hedge.x + 1, hedge.y + hedge.h, hedge.w, 2}, theme.shadow);
    }
    for (const Rect hedge : world.street.hedges) {
        draw_hedge(canvas, hedge, art);
    }
    canvas.unclip();
}

}  // namespace game::midnight
