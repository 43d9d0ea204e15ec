// Seeded sprite sheets in several styles of art, for testing grid detection.
#pragma once

#include "engine/core/canvas.hpp"
#include "engine/core/random.hpp"
#include "engine/formats/grid.hpp"

namespace test {

// All the sprites of one sheet share a style.
struct ArtStyle {
    enum class Shape { ellipse, ragged, figure, rounded_box, diamond };
    enum class Paint { outlined, one_colour, shaded, speckled };

    Shape shape;
    Paint paint;
};

ArtStyle choose_art_style(engine::Random& random);

// One connected sprite that reaches all four sides of `area`.
void draw_generated_sprite(engine::Canvas& sheet, engine::Rect area, ArtStyle style,
                           engine::Random& random);

// A sprite in every cell, up to `max_padding` from each edge. One sprite fills its cell, unless
// `min_padding` is above 0.
engine::Canvas generate_sheet(engine::Grid grid, int min_padding, int max_padding,
                              engine::Random& random);

}  // namespace test
