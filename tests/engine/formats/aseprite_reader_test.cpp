#include "engine/formats/aseprite_reader.hpp"

#include "engine/formats/blend.hpp"
#include "engine/formats/image_reader.hpp"
#include "tests/support/animations.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace engine;
using test::encode_aseprite;
using test::encode_aseprite_cel;
using test::encode_aseprite_layer;

namespace {

using AsepriteFrames = std::vector<std::vector<std::string>>;

std::string decode_aseprite_frames(test::AsepriteHeaderSpec header, AsepriteFrames frames) {
    frames.front().push_back(test::encode_aseprite_palette());
    return test::format_pixels(read_aseprite(encode_aseprite(header, frames), "a.ase"));
}

// One pixel in the top row.
std::string encode_dot_cel(int layer, int x, std::string_view pixel, int opacity = 255) {
    return encode_aseprite_cel({layer, {x, 0}, opacity}, {1, 1}, pixel);
}

}  // namespace

TEST_CASE("Aseprite cels are clipped to their own frame and may be linked or raw") {
    CHECK(
        decode_aseprite_frames(
            {{2, 2}}, {{encode_aseprite_layer(), encode_aseprite_cel({0, {1, -1}}, {2, 2}, "1234")},
                       {},
                       {test::encode_aseprite_link({0, {-1, 0}}, 0)},
                       {encode_aseprite_cel({}, {2, 1}, "05", false)}}) == ".3..2..5/....4...");
}

TEST_CASE("Hidden layers and groups and reference layers of an Aseprite file are not drawn") {
    CHECK(
        decode_aseprite_frames(
            {{4, 1}},
            {{encode_aseprite_layer({.flags = 0}), encode_aseprite_layer({.flags = 65}),
              encode_aseprite_layer({.flags = 0, .type = 1}),
              encode_aseprite_layer({.type = 1, .depth = 1}), encode_aseprite_layer({.depth = 2}),
              encode_aseprite_layer({.type = 1, .opacity = 0}), encode_aseprite_layer({.depth = 1}),
              encode_dot_cel(0, 0, "1"), encode_dot_cel(1, 1, "2"), encode_dot_cel(4, 2, "3"),
              encode_dot_cel(6, 3, "4")}}) == "...4");
}

TEST_CASE("Aseprite opacities multiply where the header declares them valid") {
    const auto decode_with = [](int flags) {
        return decode_aseprite_frames(
            {.size = {3, 1}, .flags = flags},
            {{encode_aseprite_layer({.opacity = 160}), encode_aseprite_layer({.opacity = 160}),
              encode_aseprite_layer({.type = 1, .opacity = 100}),
              encode_aseprite_layer({.depth = 1}), encode_dot_cel(0, 0, "1"),
              encode_dot_cel(1, 1, "2", 160), encode_dot_cel(3, 2, "3")}});
    };
    CHECK(decode_with(0) == "123");
    CHECK(decode_with(1) == "1.3");
    CHECK(decode_with(3) == "1..");
}

TEST_CASE("The z-index of an Aseprite cel changes its order") {
    const int z_index = GENERATE(0, 1);
    CHECK(decode_aseprite_frames(
              {{1, 1}},
              {{encode_aseprite_layer(), encode_aseprite_layer(), encode_dot_cel(1, 0, "2"),
                encode_aseprite_cel({.z_index = z_index}, {1, 1}, "1")}}) == concat(2 - z_index));
}

TEST_CASE("The transparent index of an Aseprite file is opaque on the background layer") {
    const auto decode_with = [](int layer_flags) {
        return decode_aseprite_frames(
            {.size = {2, 1}, .transparent_index = 5},
            {{encode_aseprite_layer({layer_flags}), encode_aseprite_cel({}, {2, 1}, "05")}});
    };
    CHECK(decode_with(1) == "0.");
    CHECK(decode_with(9) == "05");
}

TEST_CASE("Aseprite files may be grey or RGBA") {
    CHECK(decode_aseprite_frames({{2, 1}, 16},
                                 {{encode_aseprite_layer(),
                                   encode_aseprite_cel({}, {2, 1}, "\xee\xff\xee\1")}}) == "7.");
    CHECK(decode_aseprite_frames(
              {{2, 1}, 32},
              {{encode_aseprite_layer(), encode_dot_cel(0, 1, "\xd4\x18\x6c\xff")}}) == ".8");
}

TEST_CASE("Aseprite tilemaps are drawn with their flips") {
    CHECK(decode_aseprite_frames({{12, 2}},
                                 {{test::encode_aseprite_tileset({2, 2}, 2, "00001234"),
                                   encode_aseprite_layer({.type = 2}),
                                   test::encode_aseprite_tilemap(
                                       {}, {1, 0, 0x80000001, 0x40000001, 0x20000001, 7})}}) ==
          "12..213413../34..431224..");
}

TEST_CASE("Blend modes change the colour and never the alpha") {
    const Rgba below{200, 100, 0, 255};
    const Rgba above{51, 255, 102, 255};
    CHECK(blend_pixel(below, above, BlendMode::normal, 51) == Rgba{170, 131, 20, 255});
    CHECK(blend_pixel(below, above, BlendMode::multiply, 255) == Rgba{40, 100, 0, 255});
    CHECK(blend_pixel(below, above, BlendMode::screen, 255) == Rgba{211, 255, 102, 255});
    CHECK(blend_pixel(below, above, BlendMode::difference, 255) == Rgba{149, 155, 102, 255});
    CHECK(blend_pixel(below, {9, 9, 9, 255}, BlendMode::saturation, 255) ==
          Rgba{119, 119, 119, 255});
    for (int index = 0; index <= static_cast<int>(BlendMode::divide); ++index) {
        const auto mode = static_cast<BlendMode>(index);
        CHECK(blend_pixel({}, above, mode, 255) == above);
        CHECK(blend_pixel({9, 99, 0, 100}, above, mode, 100).alpha == 161);
    }
}

TEST_CASE("A public Aseprite file matches the PNG that its editor exported") {
    const auto directory = test::find_shared_file("art");
    if (!directory) {
        return;
    }
    const Image frames = read_image(*directory / "asefile_indexed.aseprite");
    const Image expected = read_image(*directory / "asefile_indexed_01.png");
    for_each_pixel({0, 0, expected.width, expected.height}, [&](Point at) {
        const Rgba pixel = frames.rows.at(at.y).at(at.x);
        REQUIRE((pixel.alpha == 0 ? expected.rows[at.y][at.x].alpha == 0
                                  : expected.rows[at.y][at.x] == pixel));
    });
}

TEST_CASE("An Aseprite file that is cut short at any byte is refused") {
    const std::string bytes =
        encode_aseprite({{1, 1}}, {{encode_aseprite_layer()}, {encode_dot_cel(0, 0, "1")}});
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        CAPTURE(size);
        CHECK_THROWS_WITH(read_aseprite(bytes.substr(0, size), "a.ase"), mentions("cut short"));
    }
}

TEST_CASE("An Aseprite file that is damaged or past a limit is refused with the cause") {
    const auto decode_chunk = [](const std::string& chunk) {
        return decode_aseprite_frames({{1, 1}}, {{encode_aseprite_layer(), chunk}});
    };
    CHECK_THROWS_WITH(decode_chunk(encode_dot_cel(1, 0, "1")), mentions("unknown layer"));
    CHECK_THROWS_WITH(decode_chunk(encode_dot_cel(0, 0, "12")), mentions("decompressed"));
    CHECK_THROWS_WITH(decode_chunk(test::encode_aseprite_link({}, 0)), mentions("missing cel"));
    CHECK_THROWS_WITH(decode_chunk(test::encode_aseprite_tilemap({}, {1})), mentions("tileset"));
    CHECK_THROWS_WITH(decode_chunk(encode_aseprite_cel({}, {65535, 65535}, "1")),
                      mentions("limit of 67108864 pixels"));
    CHECK_THROWS_WITH(decode_aseprite_frames({{1, 4097}}, {{}}), mentions("limit of 4096x4096"));
    CHECK_THROWS_WITH(decode_aseprite_frames({{1, 1}}, AsepriteFrames(4097)),
                      mentions("limit of 4096 frames"));
    CHECK_THROWS_WITH(
        decode_aseprite_frames({{1, 1}}, {std::vector(1025, encode_aseprite_layer())}),
        mentions("limit of 1024 layers"));
}
