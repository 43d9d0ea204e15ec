#include "game/flap/scenery.hpp"

#include <array>

#include "engine/core/scatter.hpp"
#include "game/flap/world.hpp"

namespace game::flap {

using namespace engine;

namespace {

constexpr int ceiling_y = world_on_canvas.y;
constexpr int floor_y = world_on_canvas.y + world_on_canvas.h;

// The sky is one tall picture that slides down and loops, so a day lasts 96 seconds.
constexpr int sky_height = 480;
constexpr int sky_ticks_per_pixel = 12;
constexpr int blend_rows = 9;
constexpr Circle sun{122, 27, 9};
constexpr Circle moon{112, 290, 8};
constexpr Rect starry_part{0, 215, screen_width, 150};
constexpr int star_count = 60;

struct Band {
    int top;
    Colour colour;
};

// A run starts in the daylight at the top. Dusk comes next, from the end of the list, then night.
constexpr std::array bands{Band{0, colour::peach},        Band{14, colour::sky},
                           Band{150, colour::cornflower}, Band{185, colour::blue},
                           Band{215, colour::navy},       Band{385, colour::purple},
                           Band{425, colour::pink},       Band{462, colour::peach}};

// Cells of scenery.txt.
constexpr Rect cloud_cell{0, 0, 24, 8};
constexpr Rect tree_cell{0, 8, 7, 12};
constexpr Rect ceiling_cell{0, 20, 16, 4};
constexpr Rect floor_cell{0, 24, 16, screen_height - floor_y};

const Canvas& get_scenery_art() {
    static const Canvas pixels = resources.load_art("scenery");
    return pixels;
}

// A band begins with a quarter of the pixels, then half, then three quarters, then all.
void paint_band(Canvas& sky, Band band) {
    constexpr std::array<std::array<int, 2>, 2> order{{{0, 2}, {3, 1}}};
    for (int row = 0; row < blend_rows; ++row) {
        const int y = band.top - blend_rows + row;
        for (int x = 0; x < screen_width; ++x) {
            if (order[y & 1][x & 1] <= 3 * row / blend_rows) {
                sky.pixel(x, y, band.colour);
            }
        }
    }
    sky.fill(Rect{0, band.top, screen_width, sky_height}, band.colour);
}

Canvas paint_sky() {
    Canvas sky{screen_width, sky_height};
    for (const Band band : bands) {
        paint_band(sky, band);
    }
    for (int i = 0; i < star_count; ++i) {
        sky.pixel(scatter(i, 0, starry_part.w), starry_part.y + scatter(i, 1, starry_part.h),
                  i % 3 == 0 ? colour::white : colour::cornflower);
    }
    sky.fill(Circle{sun.x, sun.y, sun.r + 2}, colour::peach);
    sky.fill(sun, colour::yellow);
    sky.fill(moon, colour::peach);
    sky.fill(Circle{moon.x + 4, moon.y - 2, moon.r - 1}, colour::navy);
    return sky;
}

// Calls draw(index, x) for each item of an endless row that has scrolled left by `scroll` pixels.
// It starts and ends one item off the screen, because items may be wider than their pitch.
template <class Draw>
void for_each_in_row(int scroll, int pitch, Draw draw) {
    for (int index = scroll / pitch - 1; (index - 1) * pitch - scroll < screen_width; ++index) {
        draw(index, index * pitch - scroll);
    }
}

// The farther a row is, the more slowly it scrolls.
void draw_distance(Canvas& canvas, int scroll) {
    static const Sprite cloud{get_scenery_art(), cloud_cell};
    static const Sprite tree{get_scenery_art(), tree_cell};
    for_each_in_row(scroll / 6, 58, [&](int index, int x) {
        canvas.sprite(cloud, x + scatter(index, 0, 24), ceiling_y + 5 + scatter(index, 1, 40),
                      index % 2 == 0 ? Flip::none : Flip::horizontal);
    });
    for_each_in_row(scroll / 4, 38, [&](int index, int x) {
        canvas.fill(Circle{x, floor_y + 6 + scatter(index, 2, 12), 32}, colour::teal);
    });
    for_each_in_row(scroll / 2, 26, [&](int index, int x) {
        const Circle hill{x, floor_y + 10 + scatter(index, 3, 7), 22};
        if (scatter(index, 4, 3) == 0) {
            canvas.sprite(tree, x - tree.width() / 2, hill.y - hill.r - tree.height() + 1);
        }
        canvas.fill(hill, colour::mint);
    });
}

void draw_tiles(Canvas& canvas, Rect cell, int y, int scroll) {
    for (int x = -(scroll % cell.w); x < screen_width; x += cell.w) {
        canvas.copy(get_scenery_art(), cell, {x, y});
    }
}

}  // namespace

void draw_scenery(Canvas& canvas, int ticks) {
    static const Canvas sky = paint_sky();
    const int sunk = ticks / sky_ticks_per_pixel % sky_height;
    canvas.copy(sky, sky.bounds(), {0, sunk});
    canvas.copy(sky, sky.bounds(), {0, sunk - sky_height});

    // Rounded up, as the pipes' places are rounded down, so that they stand still on the floor.
    const int scroll = -world_view.to_canvas(-ticks * scroll_speed);
    draw_distance(canvas, scroll);
    canvas.fill(Rect{0, 0, screen_width, ceiling_y}, colour::navy);
    draw_tiles(canvas, ceiling_cell, ceiling_y - ceiling_cell.h, scroll);
    draw_tiles(canvas, floor_cell, floor_y, scroll);
}

}  // namespace game::flap
