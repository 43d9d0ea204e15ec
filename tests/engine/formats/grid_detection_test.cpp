#include "engine/formats/grid_detection.hpp"

#include <array>
#include <functional>

#include "engine/core/magnify.hpp"
#include "tests/support/animations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/generated_sheets.hpp"

using namespace engine;

namespace {

constexpr int generated_sheet_count = 40;

struct GeneratedSheet {
    Canvas art;
    DetectedGrid expected;
};

std::expected<DetectedGrid, std::string> detect_art_grid(const Canvas& art) {
    KeyedImage image{make_image_from_art(art), "art", "alpha"};
    return detect_grid(image);
}

// Fails on a wrong grid, or if more than `max_refusal_percent` of the sheets are refused.
void check_generated_sheets(int max_refusal_percent,
                            const std::function<GeneratedSheet(Random&)>& generate) {
    int refusal_count = 0;
    for (int seed = 0; seed < generated_sheet_count; ++seed) {
        Random random{static_cast<std::uint32_t>(seed)};
        const auto [art, expected] = generate(random);
        const auto detected = detect_art_grid(art);
        INFO("seed " << seed << ": " << test::format_pixels(make_image_from_art(art)));
        if (detected) {
            CHECK(describe_grid(*detected) == describe_grid(expected));
        } else {
            ++refusal_count;
        }
    }
    CHECK(100 * refusal_count <= max_refusal_percent * generated_sheet_count);
}

Grid choose_grid(Random& random, int margin, int spacing) {
    constexpr std::array<Size, 9> sizes{
        {{8, 8}, {10, 10}, {12, 12}, {16, 16}, {24, 24}, {32, 32}, {16, 24}, {12, 17}, {20, 14}}};
    const Size size = sizes[random.between(0, sizes.size() - 1)];
    return {{size.w, random.between(3, 5), margin, spacing},
            {size.h, random.between(1, 3), margin, spacing}};
}

Grid choose_spaced_grid(Random& random) {
    const int margin = random.between(0, 3);
    return choose_grid(random, margin, random.between(1, 4));
}

}  // namespace

TEST_CASE("Three whole 8x8 sprites at the top left are found whatever else is on the sheet") {
    check_generated_sheets(0, [](Random& random) {
        const Canvas sprites = test::generate_sheet({{8, 3}, {8, 1}}, 0, 1, random);
        Canvas art{24 + 4 * random.between(0, 10), 8 + 4 * random.between(0, 10),
                   colour::transparent};
        const test::ArtStyle style = test::choose_art_style(random);
        const int side = 8 * random.between(1, 3);
        const bool has_tiles = random.between(0, 2) == 0;
        const Grid grid{{side, 8, 24 % side == 0 ? 0 : 8}, {side, 8, 8}};
        for (int index = 0; index < grid.get_cell_count(); ++index) {
            for (const Rect cell : {grid.get_cell(index), Rect{24 + 8 * index, 0, 8, 8}}) {
                if (has_tiles) {
                    art.fill(cell, static_cast<Colour>(random.between(0, 15)));
                } else {
                    test::draw_generated_sprite(art, cell, style, random);
                }
            }
        }
        art.copy(sprites, sprites.bounds(), {0, 0});
        return GeneratedSheet{art, {}};
    });
}

TEST_CASE("The rows of a standard sheet may touch each other") {
    check_generated_sheets(0, [](Random& random) {
        const Grid grid{{8, random.between(3, 6)}, {8, random.between(1, 4)}};
        return GeneratedSheet{test::generate_sheet(grid, 0, random.between(0, 1), random), {}};
    });
}

TEST_CASE("The size of cells with no spacing is found or refused") {
    check_generated_sheets(25, [](Random& random) {
        const Grid grid = choose_grid(random, 0, 0);
        return GeneratedSheet{test::generate_sheet(grid, 0, grid.x.size / 6, random), {grid}};
    });
}

TEST_CASE("A transparent margin and spacing are found") {
    check_generated_sheets(5, [](Random& random) {
        const Grid grid = choose_spaced_grid(random);
        return GeneratedSheet{test::generate_sheet(grid, 0, grid.x.size / 8, random), {grid}};
    });
}

TEST_CASE("Empty lines that could be spacing or part of the cells are spacing") {
    check_generated_sheets(5, [](Random& random) {
        Grid grid = choose_grid(random, 0, 0);
        grid.x.size += 4;
        grid.y.size += 4;
        const Canvas art = test::generate_sheet(grid, 2, 3, random);
        return GeneratedSheet{
            art, {{{grid.x.size - 4, grid.x.count, 2, 4}, {grid.y.size - 4, grid.y.count, 2, 4}}}};
    });
}

TEST_CASE("A filled margin and spacing are found however small the sprites are") {
    check_generated_sheets(0, [](Random& random) {
        const Grid grid = choose_spaced_grid(random);
        const Canvas sprites = test::generate_sheet(grid, random.between(0, 2), 2, random);
        Canvas art{sprites.width(), sprites.height(), colour::peach};
        for (int index = 0; index < grid.get_cell_count(); ++index) {
            art.copy(sprites, grid.get_cell(index), corner_of(grid.get_cell(index)));
        }
        return GeneratedSheet{art, {grid}};
    });
}

TEST_CASE("An enlarged export is found with its grid or refused") {
    check_generated_sheets(15, [](Random& random) {
        const Grid grid = choose_grid(random, 0, random.between(0, 1));
        const int factor = random.between(2, grid.x.size > 12 ? 3 : 10);
        return GeneratedSheet{magnified(test::generate_sheet(grid, 0, 1, random), factor),
                              {grid, factor}};
    });
}

TEST_CASE("Sprites in the corner of a larger canvas are found or refused") {
    check_generated_sheets(30, [](Random& random) {
        const int side = 8 * random.between(2, 4);
        const Grid grid{{side, random.between(2, 3)}, {side, random.between(1, 2)}};
        const Canvas sprites = test::generate_sheet(grid, 0, 2, random);
        Canvas art{96, 96, colour::transparent};
        art.copy(sprites, sprites.bounds(), {0, 0});
        return GeneratedSheet{art, {grid}};
    });
}

TEST_CASE("An export that is enlarged by a fraction is refused with the cause") {
    Random random{GENERATE(1U, 2U, 3U)};
    const Canvas source = test::generate_sheet({{8, 3}, {8, 1}}, 0, 0, random);
    Canvas art{60, 20};
    for_each_pixel(art.bounds(),
                   [&](Point at) { art.pixel(at.x, at.y, source.at(at.x * 2 / 5, at.y * 2 / 5)); });
    CHECK_THAT(detect_art_grid(art).error_or(""), mentions("enlarged about 2x"));
}

TEST_CASE("One sprite is one cell and an atlas of unequal sprites is refused") {
    Random random{1};
    const test::ArtStyle style{test::ArtStyle::Shape::ellipse, test::ArtStyle::Paint::outlined};
    Canvas art{37, 45, colour::transparent};
    test::draw_generated_sprite(art, {1, 2, 34, 43}, style, random);
    CHECK(detect_art_grid(art).value().grid.get_cell(0) == art.bounds());

    art.clear(colour::transparent);
    for (const Rect area : {Rect{0, 0, 23, 19}, Rect{24, 0, 13, 30}, Rect{0, 20, 21, 25}}) {
        test::draw_generated_sprite(art, area, style, random);
    }
    CHECK_THAT(detect_art_grid(art).error_or(""), mentions("margin and spacing"));
}
