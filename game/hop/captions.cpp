#include "game/hop/captions.hpp"

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int padding = 4;
constexpr int title_top = 28;
constexpr int tally_top = 20;
constexpr int tally_width = 88;
constexpr int tally_line_height = 8;

// On the ground below the boy, where the results panel never is.
constexpr int the_end_top = 103;

// Draws a card in the middle of the screen, and returns the room inside it.
Rect draw_card(Canvas& canvas, int top, int width, int height) {
    const Rect inside{(screen_width - width) / 2, top + padding, width, height};
    draw_panel(canvas, shrunk(inside, 1 - padding), colour::pink);
    return inside;
}

}  // namespace

void draw_title(Canvas& canvas, std::string_view name) {
    const Rect inside = draw_card(canvas, title_top, text_width(name) + 2, glyph_height);
    canvas.text(name, inside.x + 1, inside.y, colour::white);
}

void draw_tally(Canvas& canvas, const Tally& tally) {
    const Rect inside = draw_card(canvas, tally_top, tally_width, 3 * tally_line_height - 1);
    int y = inside.y + 1;
    const auto write = [&](std::string_view deed, int points) {
        canvas.text(deed, inside.x + 1, y, colour::white);
        draw_right_aligned(canvas, concat('+', points), inside.x + inside.w - 1, y,
                           points > 0 ? colour::yellow : colour::grey);
        y += tally_line_height;
    };
    write("Level clear!", tally.goal_points);
    write(concat("Candy ", tally.sweets_eaten, " of ", tally.sweets_in_all), tally.sweets_points);
    write(concat("Time ", tally.seconds, " s"), tally.time_points);
}

void draw_the_end(Canvas& canvas) {
    draw_heading(canvas, "Home, sweet home!", the_end_top, colour::yellow);
}

}  // namespace game::hop
