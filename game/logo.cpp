#include "game/logo.hpp"

#include "engine/core/magnify.hpp"
#include "game/hunt/art.hpp"

namespace game {

using namespace engine;

namespace {

constexpr int letter_width = 11;
constexpr int letter_count = 9;
constexpr int first_word = 5;
constexpr int top = 4;

}  // namespace

void draw_logo(Canvas& canvas, int ticks) {
    static const Canvas art = hunt::resources.load_art("logo");
    static const Sheet letters{art, {letter_width, art.height()}};
    for (int i = 0; i < letter_count; ++i) {
        const int x = 14 + i * (letter_width + 1) + (i < first_word ? 0 : 25);
        const int since_wave = ticks % 90 - 2 * i;
        const int y = top - (since_wave >= 0 && since_wave < 6 ? 2 : 0);
        canvas.silhouette(letters.at(i), x + 1, y + 1, colour::black);
        canvas.sprite(letters.at(i), x, y);
    }
    draw_magnified(canvas, *hunt::Animation{}.make_candy().picture.sprite,
                   {78, top - 2 + ticks / 15 % 2}, 2);
}

Canvas make_icon() {
    Canvas icon{32, 32, colour::navy};
    draw_magnified(icon, *hunt::Animation{}.make_candy().picture.sprite, {4, 4}, 3);
    return icon;
}

}  // namespace game
