// Text and panels, drawn the same way on every screen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/canvas.hpp"
#include "engine/core/font.hpp"

namespace engine {

inline constexpr int screen_middle = screen_width / 2;

void draw_centred(Canvas& canvas, std::string_view text, int y, Colour colour,
                  int middle = screen_middle);
void draw_right_aligned(Canvas& canvas, std::string_view text, int right, int y, Colour colour);

// With a dark edge all round, so that it can be read over anything.
void draw_outlined(Canvas& canvas, std::string_view text, Point corner, Colour colour,
                   int zoom = 1);
void draw_heading(Canvas& canvas, std::string_view text, int y, Colour colour, int zoom = 2);

void draw_panel(Canvas& canvas, Rect box, Colour border = colour::blue);

// Breaks between words and after a path's slashes, and elsewhere only if it must.
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace engine
