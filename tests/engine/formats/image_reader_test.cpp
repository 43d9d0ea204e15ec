#include "engine/formats/image_reader.hpp"

#include "engine/core/pixel_art.hpp"
#include "tests/support/animations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sheets.hpp"

using namespace engine;

namespace {

const std::string pico8_preamble = "pico-8 cartridge // http://www.pico-8.com\nversion 42\n";

Canvas decode_as_art(const std::string& bytes) {
    const test::TemporaryDirectory directory;
    return read_image_as_art(directory.write("image", bytes));
}

}  // namespace

TEST_CASE("Every format gives the same art in the fixed colours") {
    const Canvas expected = parse_pixel_art("8..7");
    CHECK(decode_as_art("\xef\xbb\xbf# comment\r\n8.\t.7\r\n") == expected);
    CHECK(decode_as_art(test::toml_pyxres(4, 1, "[[8, 0, 0, 7]]")) == expected);
    CHECK(decode_as_art(test::encode_gif(
              {2, 1}, {{{0, 0, 2, 1}, "80", 2}, {{0, 0, 2, 1}, "07"}})) == expected);
    CHECK(decode_as_art(test::encode_aseprite(
              {{4, 1}}, {{test::encode_aseprite_palette(), test::encode_aseprite_layer(),
                          test::encode_aseprite_cel({}, {4, 1}, "8007")}})) == expected);
    const auto get_samples = [](int x, int /*y*/) {
        return x == 0 ? std::vector{220, 20, 90, 255} : std::vector{255, 255, 255, 60 * x};
    };
    CHECK(decode_as_art(test::bytes_of({4, 1, get_samples})) == expected);
}

TEST_CASE("A .p8 is its sprite sheet in PICO-8's colours") {
    const Image image = decode_image(
        pico8_preamble + "__lua__\n-- ⬅️ __gfx__\nabc\n__gfx__\r\n08\r\n00c\r\n\r\n__label__\n77\n",
        "a.p8");
    REQUIRE(Size{image.width, image.height} == Size{128, 128});
    CHECK(image.rows[0][1].get_rgb() == 0xff004d);
    CHECK(image.rows[1][2].get_rgb() == 0x29adff);
    CHECK(image.index_rows[2][0] == 0);
    CHECK(decode_as_art(pico8_preamble) == Canvas{128, 128, colour::transparent});
}

TEST_CASE("A text image that is invalid or past a limit is refused with the cause") {
    const std::string sheet = pico8_preamble + "__gfx__\n";
    CHECK_THROWS_WITH(decode_image(sheet + "00x0", "a.p8"), mentions("a.p8:4: column 3"));
    CHECK_THROWS_WITH(decode_image(sheet + std::string(129, '0'), "a.p8"), mentions("128x128"));
    CHECK_THROWS_WITH(decode_image(sheet + std::string(4 << 20, ' '), "a.p8"), mentions("4 MiB"));
    CHECK_THROWS_WITH(decode_image(std::string{"\xff\xfep\0i\0", 6}, "a.p8"), mentions("UTF-16"));
    CHECK_THROWS_WITH(decode_image("..7x..", "a.txt"), mentions("a.txt:1: 'x'"));
    CHECK_THROWS_WITH(decode_image(std::string(4097, '.'), "a.txt"), mentions("4096x4096"));
    CHECK_THROWS_WITH(decode_image("Dear reader,", "a.txt"), mentions("not an image"));
}

TEST_CASE("A .p8.png cartridge is refused by its name or its hidden data") {
    const auto encode_label = [](int alpha) {
        return test::bytes_of({160, 205, [=](int, int) { return std::vector{9, 9, 9, alpha}; }});
    };
    CHECK_THROWS_WITH(decode_image(encode_label(255), "game.P8.png"), mentions("save it as .p8"));
    CHECK_THROWS_WITH(decode_image(encode_label(252), "game.png"), mentions("PICO-8"));
    CHECK(decode_image(encode_label(255), "sheet.png").height == 205);
}
