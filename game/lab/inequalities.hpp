// Draws the inequalities that is_hit evaluates, with their values.
#pragma once

#include <string_view>

#include "engine/core/canvas.hpp"

namespace game {

// Words that start with "A." or "B." take the colour of that shape's outline.
void draw_formula(engine::Canvas& canvas, std::string_view formula, engine::Point corner);

// Each takes four lines of the screen. The shapes are called A and B.
void draw_inequalities(engine::Canvas& canvas, int y, engine::Rect a, engine::Rect b);
void draw_inequalities(engine::Canvas& canvas, int y, engine::Circle a, engine::Circle b);

}  // namespace game
