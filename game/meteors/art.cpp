#include "game/meteors/art.hpp"

#include <vector>

#include "engine/core/fixed.hpp"
#include "engine/core/scatter.hpp"

namespace game::meteors {

using namespace engine;

namespace {

constexpr int star_frames = 4;
constexpr int pixels_per_star_frame = 6;
constexpr int spin_frames = 16;
constexpr Rect warning_cell{0, ship_size + star_size, 9, 9};

struct Stone {
    Colour light, body, shade;
};

// In the order of MeteorKind.
constexpr std::array stones{
    Stone{colour::white, colour::grey, colour::blue},
    Stone{colour::peach, colour::orange, colour::brown},
    Stone{colour::sky, colour::cornflower, colour::blue},
    Stone{colour::orange, colour::brown, colour::purple},
    Stone{colour::yellow, colour::red, colour::orange},
};

// The distance and the radius are percentages of the meteor's radius.
struct Crater {
    int degrees, distance, radius;
};
constexpr std::array craters{Crater{0, 42, 30}, Crater{130, 55, 20}, Crater{238, 50, 15}};

const Canvas& sheet() {
    static const Canvas pixels = resources.load_art("sprites");
    return pixels;
}

// The craters turn, while the light stays at the top left and the outline stays a circle.
Sprite paint_meteor(int size, Stone stone, int frame) {
    const int r = size / 2;
    const int rim = 1 + size / 16;
    Canvas face{size, size, stone.shade};
    face.fill(Circle{r - rim, r - rim, r}, stone.light);
    face.fill(Circle{r, r, r - 1}, stone.body);
    for (const Crater& crater : craters) {
        const Vector offset = make_vector(crater.degrees + 360 * frame / spin_frames,
                                          Fixed{r} * crater.distance / 100);
        const Rect centre = make_rect(offset + Vector{0.5, 0.5}, 1, 1);
        const Circle pit{r + centre.x, r + centre.y, (r * crater.radius + 50) / 100};
        if (pit.r > 1) {
            face.fill(Circle{pit.x, pit.y + 1, pit.r}, stone.light);
        }
        face.fill(pit, stone.shade);
    }

    Canvas disc{size, size, colour::transparent};
    disc.fill(Circle{r, r, r}, stone.body);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            if (disc.at(x, y) != colour::transparent) {
                disc.pixel(x, y, face.at(x, y));
            }
        }
    }
    return {disc, disc.bounds()};
}

std::vector<Sprite> paint_meteors() {
    std::vector<Sprite> sprites;
    for (std::size_t kind = 0; kind < meteor_sizes.size(); ++kind) {
        for (int frame = 0; frame < spin_frames; ++frame) {
            sprites.push_back(paint_meteor(meteor_sizes[kind], stones[kind], frame));
        }
    }
    return sprites;
}

// Falling things animate by their height, so they need no clock and are out of step with each
// other.
int frame_at(int y, int pixels_per_frame, int frames) {
    const int count = divide_down(y, pixels_per_frame);
    return count - divide_down(count, frames) * frames;
}

void draw_dust(Canvas& canvas, const Meteor& meteor) {
    const Point middle = centre_of(meteor.box());
    const Point velocity = meteor.velocity();
    const int r = meteor.box().w / 2;
    for (const int side : {-1, 0, 1}) {
        const Point from{middle.x + side * r / 2, middle.y};
        const int length = r + velocity.y / (side == 0 ? 2 : 4);
        canvas.line(from, {from.x - length * velocity.x / velocity.y, from.y - length},
                    side == 0 ? colour::blue : colour::navy);
    }
}

void draw_fire(Canvas& canvas, Point middle, int ticks) {
    constexpr std::array flames{colour::yellow, colour::orange, colour::red, colour::red,
                                colour::purple};
    for (int i = static_cast<int>(flames.size()) - 1; i >= 0; --i) {
        const int sway = i == 0 ? 0 : scatter(i, ticks / 4, 3) - 1;
        canvas.fill(Circle{middle.x + sway, middle.y - 2 - 4 * i, 5 - i}, flames[i]);
    }
}

// The dotted line runs down the fireball's path.
void draw_warning(Canvas& canvas, int x, int ticks) {
    constexpr int dot_pitch = 6;
    static const Sprite sign{sheet(), warning_cell};
    for (int y = ship_min_y + ticks / 2 % dot_pitch; y < screen_height; y += dot_pitch) {
        canvas.fill(Rect{x, y, 1, 2}, colour::purple);
    }
    canvas.sprite(sign, x - sign.width() / 2, ship_min_y);
}

}  // namespace

Picture picture_of(const Ship& ship) {
    static const Sprite level{sheet(), {0, 0, ship_size, ship_size}};
    static const Sprite leaning{sheet(), {ship_size, 0, ship_size, ship_size}};
    return {.sprite = ship.lean() == 0 ? &level : &leaning,
            .flip = ship.lean() < 0 ? Flip::horizontal : Flip::none};
}

// Big ones turn more slowly.
Picture picture_of(const Meteor& meteor) {
    static const std::vector<Sprite> sprites = paint_meteors();
    const Rect box = meteor.box();
    const int frame = frame_at(box.y + box.x, box.w / 2, spin_frames);
    return {.sprite = &sprites[static_cast<int>(meteor.kind()) * spin_frames + frame]};
}

Picture picture_of(const Star& star) {
    static const Sheet frames{
        sheet(), {star_size, star_size}, {0, ship_size, star_frames * star_size, star_size}};
    return {.sprite = &frames.at(frame_at(star.box().y, pixels_per_star_frame, star_frames))};
}

void draw_exhaust(Canvas& canvas, const Ship& ship, int streak, int ticks) {
    const Point nozzle{centre_of(ship.box()).x, ship.box().y + ship_size};
    const int length = 3 + streak + ticks / 4 % 2;
    canvas.fill(Rect{nozzle.x - 2, nozzle.y, 4, length - 2}, colour::teal);
    canvas.fill(Rect{nozzle.x - 1, nozzle.y, 2, length}, colour::mint);
    canvas.fill(Rect{nozzle.x - 1, nozzle.y, 2, length / 2}, colour::white);
}

void draw_trail(Canvas& canvas, const Meteor& meteor, int ticks) {
    const Point middle = centre_of(meteor.box());
    if (meteor.kind() != MeteorKind::fireball) {
        draw_dust(canvas, meteor);
    } else if (middle.y < ship_min_y) {
        draw_warning(canvas, middle.x, ticks);
    } else {
        draw_fire(canvas, middle, ticks);
    }
}

}  // namespace game::meteors
