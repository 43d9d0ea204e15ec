#include "game/meteors/backdrop.hpp"

#include <array>

#include "engine/core/scatter.hpp"

namespace game::meteors {

using namespace engine;

namespace {

// The farthest layer is one tall picture that loops.
constexpr int deep_height = 480;
constexpr int deep_ticks_per_pixel = 10;
constexpr int deep_specks = 130;
constexpr std::array planets{Circle{128, 46, 26}, Circle{24, 290, 36}};
constexpr std::array nebulas{Point{30, 90}, Point{110, 190}, Point{100, 400}};
constexpr int nebula_puffs = 14;

// Nearer specks are brighter and faster, which gives the sky its depth.
struct Layer {
    int specks;
    int ticks_per_pixel;
    Colour colour;
};
constexpr std::array layers{Layer{18, 5, colour::blue}, Layer{8, 2, colour::cornflower}};

// Colours one pixel in every `spacing` by `spacing` square of a disc.
void stipple(Canvas& canvas, Circle disc, int spacing, Colour colour) {
    for (int y = disc.y - disc.r; y < disc.y + disc.r; ++y) {
        for (int x = disc.x - disc.r; x < disc.x + disc.r; ++x) {
            const bool on_grid = y % (spacing / 2) == 0 && (x + y) % spacing == 0;
            if (on_grid && is_hit(disc, Circle{x, y, 1})) {
                canvas.pixel(x, y, colour);
            }
        }
    }
}

void paint_nebula(Canvas& canvas, Point middle) {
    for (int i = 0; i < nebula_puffs; ++i) {
        const int along = scatter(i, middle.y, 100) - 50;
        const Circle puff{middle.x + along, middle.y - along / 3 + scatter(i, middle.x, 20) - 10,
                          8 + scatter(i, 0, 10)};
        stipple(canvas, puff, 4, colour::navy);
        stipple(canvas, {puff.x, puff.y, puff.r - 7}, 2, colour::navy);
    }
}

// A crescent: a lit disc, with the night side laid over it.
void paint_planet(Canvas& canvas, Circle planet) {
    const int r = planet.r;
    canvas.fill(planet, colour::navy);
    canvas.outline(planet, colour::blue);
    canvas.fill(Circle{planet.x + r / 5, planet.y + r / 5, r - r / 8}, colour::black);
    stipple(canvas, {planet.x, planet.y, r - 2}, 2, colour::navy);
    canvas.fill(Circle{planet.x + r / 3, planet.y + r / 3, r - r / 5}, colour::black);
}

Canvas paint_deep_space() {
    Canvas deep{screen_width, deep_height, colour::black};
    for (const Point middle : nebulas) {
        paint_nebula(deep, middle);
    }
    for (int i = 0; i < deep_specks; ++i) {
        deep.pixel(scatter(i, 0, screen_width), scatter(i, 1, deep_height),
                   i % 4 == 0 ? colour::purple : colour::navy);
    }
    for (const Circle planet : planets) {
        paint_planet(deep, planet);
    }
    return deep;
}

}  // namespace

void draw_backdrop(Canvas& canvas, int ticks) {
    static const Canvas deep = paint_deep_space();
    const int scroll = ticks / deep_ticks_per_pixel % deep_height;
    canvas.copy(deep, deep.bounds(), {0, scroll});
    canvas.copy(deep, deep.bounds(), {0, scroll - deep_height});

    for (const Layer& layer : layers) {
        for (int i = 0; i < layer.specks; ++i) {
            const int fallen =
                scatter(i, layer.specks, screen_height) + ticks / layer.ticks_per_pixel;
            const int lap = fallen / screen_height;
            canvas.pixel(scatter(i, lap + layer.specks, screen_width), fallen % screen_height,
                         layer.colour);
        }
    }
}

}  // namespace game::meteors
