#include "tests/support/generated_sheets.hpp"

#include <cmath>

namespace test {

using namespace engine;

namespace {

// `x` and `y` run from -1 to 1 across the sprite.
bool is_inside_art_shape(ArtStyle::Shape shape, double x, double y, double noise) {
    x = std::abs(x);
    switch (shape) {
        case ArtStyle::Shape::ellipse: return std::hypot(x, y) < 1;
        case ArtStyle::Shape::ragged: return std::hypot(x, y) < 0.85 + 0.2 * noise;
        case ArtStyle::Shape::rounded_box: return x + std::abs(y) < 1.6;
        case ArtStyle::Shape::diamond: return x + std::abs(y) < 1.1;
        case ArtStyle::Shape::figure:
            return y < 0.6 ? x < (y < -0.3 ? 0.5 : 0.7) || std::abs(y) < 0.2 : x > 0.2 && x < 0.7;
    }
    return false;
}

}  // namespace

ArtStyle choose_art_style(Random& random) {
    return {static_cast<ArtStyle::Shape>(random.between(0, 4)),
            static_cast<ArtStyle::Paint>(random.between(0, 3))};
}

void draw_generated_sprite(Canvas& sheet, Rect area, ArtStyle style, Random& random) {
    Canvas mask{area.w + 2, area.h + 2, 0};
    for_each_pixel({0, 0, area.w, area.h}, [&](Point at) {
        const double x = (2.0 * at.x + 1) / area.w - 1;
        const double y = (2.0 * at.y + 1) / area.h - 1;
        const bool is_on_axis = at.y == area.h / 2 || (at.x == area.w / 2 && y < 0) ||
                                (at.x == area.w / 2 && style.shape != ArtStyle::Shape::figure);
        const bool is_inside = is_inside_art_shape(style.shape, x, y, random.between(0, 9) / 9.0);
        mask.pixel(at.x + 1, at.y + 1, is_inside || is_on_axis ? 1 : 0);
    });
    const int base = style.paint == ArtStyle::Paint::one_colour ? 7 : random.between(1, 14);
    for_each_pixel({1, 1, area.w, area.h}, [&](Point at) {
        const bool is_border = mask.at(at.x - 1, at.y) + mask.at(at.x + 1, at.y) +
                                   mask.at(at.x, at.y - 1) + mask.at(at.x, at.y + 1) <
                               4;
        int index = base;
        if (style.paint == ArtStyle::Paint::outlined) {
            index = is_border ? 0 : base + (random.between(0, 5) == 0 ? 1 : 0);
        } else if (style.paint == ArtStyle::Paint::shaded) {
            index += at.x + at.y > area.w + random.between(0, 3) ? 1 : 0;
        } else if (style.paint == ArtStyle::Paint::speckled) {
            index = random.between(0, 15);
        }
        if (mask.at(at.x, at.y) != 0) {
            sheet.pixel(area.x + at.x - 1, area.y + at.y - 1, static_cast<Colour>(index));
        }
    });
}

Canvas generate_sheet(Grid grid, int min_padding, int max_padding, Random& random) {
    const auto get_length = [](GridAxis axis) {
        return axis.get_start(axis.count) - axis.spacing + axis.margin;
    };
    Canvas sheet{get_length(grid.x), get_length(grid.y), colour::transparent};
    const ArtStyle style = choose_art_style(random);
    const int largest = random.between(0, grid.get_cell_count() - 1);
    for (int index = 0; index < grid.get_cell_count(); ++index) {
        const auto choose_padding = [&] {
            return index == largest ? min_padding : random.between(min_padding, max_padding);
        };
        const Point before{choose_padding(), choose_padding()};
        const Point after{choose_padding(), choose_padding()};
        const Rect cell = grid.get_cell(index);
        draw_generated_sprite(sheet,
                              {cell.x + before.x, cell.y + before.y, cell.w - before.x - after.x,
                               cell.h - before.y - after.y},
                              style, random);
    }
    return sheet;
}

}  // namespace test
