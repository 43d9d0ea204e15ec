#include "engine/formats/sprite_sheet.hpp"

#include "engine/core/magnify.hpp"
#include "game/hunt/art.hpp"
#include "tests/support/animations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/generated_sheets.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sheets.hpp"

using namespace engine;
using game::hunt::Cell;

namespace {

constexpr Rgb magenta = 0xff00ff;

// Three cells, each with a border of background one pixel wide.
bool is_inside(int x, int y) {
    return x % 8 > 0 && x % 8 < 7 && y > 0 && y < 7;
}

// Every drawn pixel has a colour of its own.
Rgb own_colour(int x, int y) {
    return (x + 1) << 16 | y << 8 | 0x33;
}

std::string png_on_magenta(int background_alpha) {
    return test::bytes_of({24, 8, [=](int x, int y) {
                               const auto rgba =
                                   bytes_of(is_inside(x, y) ? own_colour(x, y) : magenta);
                               return std::vector<int>{rgba[0], rgba[1], rgba[2],
                                                       is_inside(x, y) ? 128 : background_alpha};
                           }});
}

std::string pyxres_on(int background) {
    return test::hex_pyxres([=](int x, int y) { return is_inside(x, y) ? 8 : background; });
}

Skin skin_from(const std::string& bytes, const std::optional<std::string>& key = {}) {
    const test::TemporaryDirectory directory;
    return load_skin(directory.write("sheet", bytes), key).skin;
}

Colour pixel_of(const Skin& skin, Cell cell, int x, int y) {
    const Sprite built_in{Canvas{8, 8}, {0, 0, 8, 8}};
    return skin.get_sprite({.sprite = &built_in, .skin_cell = static_cast<int>(cell)}).at(x, y);
}

bool has_clear_border(const Skin& skin) {
    return pixel_of(skin, Cell::boy, 0, 0) == colour::transparent &&
           pixel_of(skin, Cell::boy, 1, 1) != colour::transparent;
}

}  // namespace

TEST_CASE("A skin keeps its own colours and leaves the fixed ones alone") {
    const Skin skin = skin_from(png_on_magenta(0));
    const std::vector<Rgb>& colours = skin.palette().colours();
    CHECK(std::equal(fixed_colours.begin(), fixed_colours.end(), colours.begin()));
    CHECK(colours.at(pixel_of(skin, Cell::boy, 1, 2)) == own_colour(1, 2));
    CHECK(colours.at(pixel_of(skin, Cell::ghost, 3, 4)) == own_colour(11, 4));
    CHECK(colours.at(pixel_of(skin, Cell::candy, 6, 6)) == own_colour(22, 6));
}

TEST_CASE("Alpha below half is transparent") {
    CHECK(has_clear_border(skin_from(png_on_magenta(127))));
    CHECK_FALSE(has_clear_border(skin_from(png_on_magenta(128), "ALPHA")));
}

TEST_CASE("A colour key is taken as people type it") {
    const std::string key = GENERATE("ff00ff", "FF00FF", "#Ff00fF", "0xff00ff");
    CHECK(has_clear_border(skin_from(png_on_magenta(255), key)));
}

TEST_CASE("Transparent pixels stay transparent under a colour key") {
    CHECK(has_clear_border(skin_from(png_on_magenta(0), "030233")));
}

TEST_CASE("The key of a .pyxres is index 0 unless an index or a colour is given") {
    CHECK(has_clear_border(skin_from(pyxres_on(0))));
    const std::string key = GENERATE("12", "012", "7696de");
    CHECK(has_clear_border(skin_from(pyxres_on(12), key)));
}

TEST_CASE("An index key leaves another index of the same colour opaque") {
    const test::TemporaryDirectory directory;
    directory.write("art.pyxpal", "abcdef\n1\n2\n3\n4\n5\n6\n7\nabcdef\n");
    const Skin skin = load_skin(directory.write("art.pyxres", pyxres_on(0)), {}).skin;
    CHECK(has_clear_border(skin));
    CHECK(skin.palette().colours().at(pixel_of(skin, Cell::boy, 1, 1)) == 0xabcdef);
}

TEST_CASE("A key that does not suit the sheet is refused with the choices") {
    const std::string key = GENERATE("pink", "#fff", "ff00f", "ff00ff00", "-0", "256", "-fffff");
    for (const std::string& wrong : {key, std::string{"12"}}) {
        CHECK_THROWS_WITH(skin_from(png_on_magenta(0), wrong), mentions("RRGGBB or alpha"));
    }
    for (const std::string& wrong : {key, std::string{"alpha"}}) {
        CHECK_THROWS_WITH(skin_from(pyxres_on(0), wrong), mentions("RRGGBB or a palette index"));
    }
}

TEST_CASE("An opaque background with no key is refused with the key that its corners show") {
    CHECK_THROWS_WITH(skin_from(png_on_magenta(255)), mentions("use --key ff00ff"));
    CHECK_THROWS_WITH(skin_from(pyxres_on(12)), mentions("use --key 12"));
    CHECK_THROWS_WITH(skin_from(test::toml_pyxres(24, 8, "[[3, 5], [5]]")), mentions("--key 5"));
}

TEST_CASE("A skin names the cell that is missing") {
    CHECK_THROWS_WITH(skin_from(test::png_of_shape(16, 8, is_inside)),
                      mentions("the candy's cell (8x8 at 16,0) is outside the sheet"));
    CHECK_THROWS_WITH(skin_from(test::png_of_shape(24, 8, [](int x, int) { return x == 3; })),
                      mentions("the ghost's cell (8x8 at 8,0) is empty"));
}

TEST_CASE("A key that matches no pixel is refused wherever the other pixels are") {
    CHECK_THROWS_WITH(skin_from(png_on_magenta(255), "ff00fe"),
                      mentions("ff00fe matches no pixel"));
    CHECK_THROWS_WITH(skin_from(pyxres_on(12), "11"), mentions("11 matches no pixel"));
    const auto get_samples = [](int x, int y) {
        return y == 999 ? std::vector{1, 2, 3, 255}
                        : std::vector{9, 9, 9, y < 8 && is_inside(x, y) ? 255 : 0};
    };
    CHECK(has_clear_border(skin_from(test::bytes_of({24, 1000, get_samples}), "010203")));
}

TEST_CASE("An indexed PNG is keyed by index where a colour would erase the art") {
    const int background = GENERATE(0, 255);
    const std::string png = test::bytes_of(
        {.width = 24,
         .height = 8,
         .samples = [=](int x, int y) { return std::vector{is_inside(x, y) ? 1 : background}; },
         .type = test::PngType::indexed,
         .chunks = test::png_chunk("PLTE", std::string(6, '\0'))});
    CHECK_THROWS_WITH(skin_from(png), mentions(concat("use --key ", background, " if")));
    CHECK(has_clear_border(skin_from(png, concat(background))));
}

TEST_CASE("The suggested key is the background and not the outline of a solid tile") {
    const std::string pyxres = test::hex_pyxres([](int x, int y) {
        return is_inside(x, y) && (x < 16 || (y > 3 && x > 19)) ? 8 : (x < 16 ? 1 : 12);
    });
    CHECK_THROWS_WITH(skin_from(pyxres), mentions("use --key 12"));
}

TEST_CASE("A skin is the same with a margin or spacing or enlarged or as frames") {
    const auto generate = [](int margin, int spacing) {
        Random random{3};
        return test::generate_sheet({{8, 3, margin, spacing}, {8, 1, margin, spacing}}, 0, 1,
                                    random);
    };
    const auto encode_text = [](const Canvas& art) {
        std::string text = test::format_pixels(make_image_from_art(art));
        std::ranges::replace(text, '/', '\n');
        return text;
    };
    const Canvas expected = generate(0, 0);
    std::vector<test::GifFrameSpec> frames(3, {{0, 0, 8, 8}, "", 2, 16});
    for_each_pixel(expected.bounds(), [&](Point at) {
        frames[at.x / 8].pixels += static_cast<char>(std::min<int>(expected.at(at.x, at.y), 16));
    });
    for (const std::string& bytes :
         {encode_text(generate(1, 2)), encode_text(magnified(generate(0, 1), 3)),
          test::encode_gif({8, 8}, frames)}) {
        const Skin skin = skin_from(bytes);
        for_each_pixel(expected.bounds(), [&](Point at) {
            REQUIRE(pixel_of(skin, static_cast<Cell>(at.x / 8), at.x % 8, at.y) ==
                    expected.at(at.x, at.y));
        });
    }
    Random random{3};
    CHECK_THROWS_WITH(
        skin_from(encode_text(test::generate_sheet({{16, 3}, {16, 1}}, 0, 2, random))),
        mentions("has 16x16 cells"));
}

TEST_CASE("A replay says when its game ignores the sheet") {
    const test::TemporaryDirectory directory;
    const std::string sheet = directory.write("sheet.png", png_on_magenta(0));
    const auto get_messages = [&](std::string_view game) {
        const std::string run = directory.write(
            "run.toml", concat("game = '", game, "'\nseed = 7\ninput = [[1, 'left']]"));
        return test::run({test::candy_hunt, "replay", run, "--sprites", sheet}).err;
    };
    CHECK(get_messages("classic").empty());
    CHECK_THAT(get_messages("hop"), mentions("ignores the --sprites sheet"));
}

TEST_CASE("The files to watch are the sheet and its palette even before there is one") {
    const test::TemporaryDirectory directory;
    const test::fs::path sheet = directory / "my art.pyxres";
    CHECK(list_sheet_files(sheet) == std::vector{sheet, directory / "my art.pyxpal"});
    const test::fs::path palette = directory.write("my art.PYXPAL", "0");
    CHECK(test::fs::equivalent(list_sheet_files(sheet).back(), palette));
}

TEST_CASE("A sheet changes the picture of a replay and never its trace") {
    const test::TemporaryDirectory directory;
    const std::string script =
        directory.write("run.toml", "game = 'arcade'\nseed = 7\ninput = [[90, 'left']]\n");
    const std::string sheet = directory.write("sheet.png", png_on_magenta(255));
    const test::Outcome plain = test::run(
        {test::candy_hunt, "replay", script, "--trace", "--screenshot", directory / "plain.png"});
    const test::Outcome own =
        test::run({test::candy_hunt, "replay", script, "--trace", "--screenshot",
                   directory / "own.png", "--sprites", sheet, "--key", "ff00ff"});
    REQUIRE(own.status == 0);
    CHECK((own.out == plain.out));
    CHECK((test::read_contents(directory / "own.png") !=
           test::read_contents(directory / "plain.png")));
}
