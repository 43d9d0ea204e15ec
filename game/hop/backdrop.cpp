#include "game/hop/backdrop.hpp"

#include <cstdlib>

#include "engine/core/scatter.hpp"
#include "game/hop/art.hpp"

namespace game::hop {

using namespace engine;

namespace {

// How many pixels the camera moves for each one that a layer does.
constexpr int cloud_slowness = 8;
constexpr int far_slowness = 4;
constexpr int near_slowness = 2;

constexpr int band_height = 26;
constexpr int depths_top = 108;
constexpr int cloud_spacing = 70;
constexpr int ticks_per_cloud_pixel = 30;
constexpr int landmark_spacing = 37;
constexpr int speck_count = 30;
constexpr int cap_line = 52;  // a ridge's cap covers what is higher than this

enum class Outline { round, pointed };
enum class Air { cloudy, starry, snowy };

struct Ridge {
    Outline outline;
    int spacing;  // between summits, in pixels
    int foot;     // the y of the valleys
    int height;
    Colour body;
    Colour cap = body;
};

struct Backdrop {
    std::array<Colour, 3> sky;  // from the top, which is dark so that the HUD can be read
    Air air;
    Colour air_colour;
    Circle orb;  // the sun or the moon; there is none if its radius is 0
    Colour orb_colour;
    Ridge far;
    Ridge near;
};

using namespace colour;

// In the order of Theme.
constexpr std::array<Backdrop, theme_names.size()> backdrops{{
    {{blue, cornflower, sky},
     Air::cloudy,
     white,
     {132, 26, 8},
     yellow,
     {Outline::round, 74, 88, 30, cornflower},
     {Outline::round, 96, 96, 18, teal}},
    {{purple, red, pink},
     Air::starry,
     pink,
     {112, 58, 17},
     yellow,
     {Outline::pointed, 66, 90, 34, brown},
     {Outline::round, 110, 96, 16, purple}},
    {{black, black, black},
     Air::starry,
     blue,
     {},
     black,
     {Outline::pointed, 19, 100, 72, navy},
     {Outline::round, 46, 100, 16, blue}},
    {{navy, navy, blue},
     Air::snowy,
     sky,
     {},
     black,
     {Outline::pointed, 72, 92, 62, cornflower, sky},
     {Outline::round, 84, 96, 18, blue}},
    {{blue, cornflower, pink},
     Air::cloudy,
     peach,
     {34, 54, 12},
     peach,
     {Outline::round, 34, 82, 14, cornflower},
     {Outline::round, 26, 100, 10, blue}},
    {{black, navy, purple},
     Air::starry,
     sky,
     {128, 30, 11},
     peach,
     {Outline::round, 80, 90, 24, navy},
     {Outline::round, 60, 98, 12, black}},
}};

// Fills from `top` down. The first rows are dithered, to blend with what is above them.
void fade_into(Canvas& canvas, int top, Colour colour) {
    for (int x = 0; x < screen_width; x += 2) {
        canvas.pixel(x, top - 3, colour);
        canvas.pixel(x + 1, top - 2, colour);
        canvas.pixel(x, top - 1, colour);
    }
    canvas.fill(Rect{0, top, screen_width, screen_height - top}, colour);
}

// Visits the numbered slots of a repeating layer that may be in sight, with the x of each.
template <class Visit>
void for_each_slot(int scroll, int spacing, Visit visit) {
    for (int slot = scroll / spacing - 1; slot * spacing < scroll + screen_width; ++slot) {
        visit(slot, slot * spacing - scroll);
    }
}

void draw_clouds(Canvas& canvas, int scroll, Colour colour) {
    for_each_slot(scroll, cloud_spacing, [&](int slot, int left) {
        const int x = left + scatter(slot, 0, 30);
        const int y = 20 + scatter(slot, 1, 24);
        canvas.clip({0, 0, screen_width, y + 2});
        canvas.fill(Circle{x + 5, y + 1, 4}, colour);
        canvas.fill(Circle{x + 13, y, 7}, colour);
        canvas.fill(Circle{x + 22, y + 1, 5}, colour);
        canvas.fill(Rect{x, y + 1, 30, 1}, colour);
        canvas.unclip();
    });
}

// Stars if they stay put, and snow if they fall.
void draw_specks(Canvas& canvas, int scroll, int fallen, int depth, Colour colour) {
    constexpr int hud_rows = 10;
    for (int i = 0; i < speck_count; ++i) {
        const int x = screen_width - 1 - (scatter(i, 0, screen_width) + scroll) % screen_width;
        const int y = hud_rows + (scatter(i, 1, depth) + fallen * (2 + i % 3) / 4) % depth;
        canvas.pixel(x, y, colour);
    }
}

// Each hill has its own height, between half of the ridge's and all of it.
int skyline_of(const Ridge& ridge, int x) {
    const int height = ridge.height - scatter(x / ridge.spacing, ridge.spacing, ridge.height / 2);
    const int half = ridge.spacing / 2;
    const int off = std::abs(x % ridge.spacing - half);
    const int drop =
        ridge.outline == Outline::round ? height * off * off / (half * half) : height * off / half;
    return ridge.foot - height + drop;
}

void draw_ridge(Canvas& canvas, const Ridge& ridge, int scroll) {
    for (int x = 0; x < screen_width; ++x) {
        const int top = skyline_of(ridge, x + scroll);
        const int cap_end = cap_line + std::abs((x + scroll) % 8 - 4);
        canvas.fill(Rect{x, top, 1, screen_height - top}, ridge.body);
        canvas.fill(Rect{x, top, 1, cap_end - top}, ridge.cap);
    }
}

void draw_landmarks(Canvas& canvas, const Sprite& sprite, const Ridge& ridge, int scroll) {
    for_each_slot(scroll, landmark_spacing, [&](int slot, int left) {
        const int x = left + scatter(slot, 0, landmark_spacing - sprite.width());
        if (slot >= 0 && scatter(slot, 1, 4) > 0) {
            const int ground = skyline_of(ridge, x + scroll + sprite.width() / 2);
            canvas.sprite(sprite, x, ground + 4 - sprite.height(),
                          slot % 2 == 0 ? Flip::none : Flip::horizontal);
        }
    });
}

}  // namespace

void draw_backdrop(Canvas& canvas, const Course& course) {
    const Theme theme = course.level().theme;
    const Backdrop& backdrop = backdrops[static_cast<std::size_t>(theme)];
    const int scroll = course.view().to_canvas(course.view().camera.x);

    canvas.clear(backdrop.sky[0]);
    fade_into(canvas, band_height, backdrop.sky[1]);
    fade_into(canvas, 2 * band_height, backdrop.sky[2]);
    if (backdrop.air == Air::starry) {
        draw_specks(canvas, 0, 0, 2 * band_height, backdrop.air_colour);
    }
    canvas.fill(backdrop.orb, backdrop.orb_colour);
    if (backdrop.air == Air::cloudy) {
        draw_clouds(canvas, scroll / cloud_slowness + course.clock() / ticks_per_cloud_pixel,
                    backdrop.air_colour);
    }

    draw_ridge(canvas, backdrop.far, scroll / far_slowness);
    draw_landmarks(canvas, landmark_sprite(theme), backdrop.near, scroll / near_slowness);
    draw_ridge(canvas, backdrop.near, scroll / near_slowness);
    if (backdrop.air == Air::snowy) {
        draw_specks(canvas, scroll / near_slowness, course.clock() / 4, depths_top,
                    backdrop.air_colour);
    }

    // Seen only through gaps in the ground, where it says that there is no floor.
    fade_into(canvas, depths_top, navy);
    fade_into(canvas, depths_top + 7, black);
}

}  // namespace game::hop
