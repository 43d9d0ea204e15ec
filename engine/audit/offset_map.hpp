// The offsets as a picture. Verdicts differ in shape and brightness, so hue is never needed.
#pragma once

#include <functional>

#include "engine/audit/verdict.hpp"
#include "engine/core/canvas.hpp"

namespace engine {

// One square of `cell_size` pixels for each offset, with 0,0 in the middle: for sprites of 8, that
// is 15 squares each way. It paints every pixel, and is meant for a black background.
void draw_offset_map(Canvas& canvas, Point corner, int cell_size, const OverlapMap& map,
                     BoxPair boxes);

// For hitboxes of any shape. It asks for the verdict of each offset once.
void draw_offset_map(Canvas& canvas, Point corner, int cell_size, const OverlapMap& map,
                     const std::function<Verdict(Point)>& judge);

// Where that picture has the square of an offset, for marking it.
Rect square_of_offset(Point corner, int cell_size, const OverlapMap& map, Point offset);

// Fills `area` with squares of one verdict, for a legend.
void draw_swatch(Canvas& canvas, Rect area, int cell_size, Verdict verdict);

// For words that belong with a verdict's squares. Each is legible on black.
Colour get_verdict_colour(Verdict verdict);

}  // namespace engine
