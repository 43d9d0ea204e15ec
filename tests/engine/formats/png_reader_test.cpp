#include "engine/formats/png_reader.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/sheets.hpp"

using namespace engine;
using test::big_endian;
using test::Png;
using test::png_chunk;
using test::PngType;

namespace {

// Odd sides leave part-filled bytes at the ends of rows, and uneven passes when interlaced.
constexpr int width = 13;
constexpr int height = 11;

using Channels = std::vector<int>;

// A value of up to eight bits that differs from its neighbours'.
int level_at(int x, int y, int depth, int channel = 0) {
    return (x * 7 + y * 29 + x * y + channel * 85) % (1 << std::min(depth, 8));
}

int stored(int level, int depth) {
    return depth == 16 ? level * 257 : level;
}

int shown(int level, int depth) {
    return depth < 8 ? level * 255 / ((1 << depth) - 1) : level;
}

Png pattern(PngType type, int channels, int depth, bool interlaced) {
    const auto samples = [=](int x, int y) {
        Channels values(channels);
        for (int i = 0; i < channels; ++i) {
            values[i] = stored(level_at(x, y, depth, i), depth);
        }
        return values;
    };
    return {width, height, samples, type, depth, interlaced};
}

Image read(const std::string& bytes) {
    return read_png(bytes, "sheet.png");
}

void check_pixels(const Png& png, const std::function<Channels(int, int)>& expected) {
    CAPTURE(png.type, png.depth, png.interlaced);
    const Image image = read(bytes_of(png));
    REQUIRE(image.width == width);
    REQUIRE(image.height == height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Rgba pixel = image.rows[y][x];
            CAPTURE(x, y);
            REQUIRE(Channels{pixel.red, pixel.green, pixel.blue, pixel.alpha} == expected(x, y));
        }
    }
}

Channels rgb_at(int x, int y, int alpha = 255) {
    return {level_at(x, y, 8, 0), level_at(x, y, 8, 1), level_at(x, y, 8, 2), alpha};
}

}  // namespace

TEST_CASE("A grey PNG of any depth is read with its transparent level") {
    const int depth = GENERATE(1, 2, 4, 8, 16);
    const bool keyed = GENERATE(false, true);
    Png png = pattern(PngType::grey, 1, depth, GENERATE(false, true));
    const int key = level_at(1, 0, depth);
    png.chunks = keyed ? png_chunk("tRNS", big_endian(stored(key, depth), 2)) : "";
    check_pixels(png, [=](int x, int y) {
        const int level = level_at(x, y, depth);
        const int grey = shown(level, depth);
        return Channels{grey, grey, grey, keyed && level == key ? 0 : 255};
    });
}

TEST_CASE("An RGB PNG of either depth is read with its transparent colour") {
    const int depth = GENERATE(8, 16);
    const bool keyed = GENERATE(false, true);
    Png png = pattern(PngType::rgb, 3, depth, GENERATE(false, true));
    const Channels key = png.samples(1, 0);
    if (keyed) {
        png.chunks = png_chunk(
            "tRNS", concat(big_endian(key[0], 2), big_endian(key[1], 2), big_endian(key[2], 2)));
    }
    check_pixels(png, [&](int x, int y) {
        return rgb_at(x, y, keyed && png.samples(x, y) == key ? 0 : 255);
    });
}

TEST_CASE("An indexed PNG of any depth is read with the alpha of its palette") {
    const int depth = GENERATE(1, 2, 4, 8);
    const bool keyed = GENERATE(false, true);
    Png png = pattern(PngType::indexed, 1, depth, GENERATE(false, true));
    std::string palette;
    for (int index = 0; index < 1 << depth; ++index) {
        palette += big_endian(index << 16 | 0x4080, 3);
    }
    png.chunks = png_chunk("PLTE", palette) + (keyed ? png_chunk("tRNS", big_endian(100, 1)) : "");
    check_pixels(png, [=](int x, int y) {
        const int index = level_at(x, y, depth);
        return Channels{index, 0x40, 0x80, keyed && index == 0 ? 100 : 255};
    });
}

TEST_CASE("A PNG with an alpha channel keeps the colours of its faint pixels") {
    const int depth = GENERATE(8, 16);
    const bool interlaced = GENERATE(false, true);
    check_pixels(pattern(PngType::rgba, 4, depth, interlaced),
                 [](int x, int y) { return rgb_at(x, y, level_at(x, y, 8, 3)); });
    check_pixels(pattern(PngType::grey_alpha, 2, depth, interlaced), [](int x, int y) {
        const int grey = level_at(x, y, 8);
        return Channels{grey, grey, grey, level_at(x, y, 8, 1)};
    });
}

TEST_CASE("Colour-space chunks never shift a PNG's colours") {
    std::string primaries;
    for (const int value : {31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000}) {
        primaries += big_endian(value, 4);
    }
    const std::string profile = concat("screen", big_endian(0, 2), test::deflated("a profile"));
    Png png = pattern(PngType::rgb, 3, GENERATE(8, 16), false);
    for (const std::string& chunk :
         {png_chunk("gAMA", big_endian(100000, 4)), png_chunk("gAMA", big_endian(55556, 4)),
          png_chunk("cHRM", primaries), png_chunk("sRGB", big_endian(0, 1)),
          png_chunk("iCCP", profile)}) {
        png.chunks = chunk;
        check_pixels(png, [](int x, int y) { return rgb_at(x, y); });
    }
}

TEST_CASE("A PNG that is cut short at any byte is refused") {
    const std::string whole = bytes_of(pattern(PngType::grey, 1, 2, false));
    for (std::size_t size = 1; size < whole.size(); ++size) {
        CAPTURE(size);
        CHECK_THROWS_WITH(read(whole.substr(0, size)), mentions("cut short"));
    }
}

TEST_CASE("Bytes after the end of a PNG are ignored") {
    CHECK(read(bytes_of(pattern(PngType::grey, 1, 8, false)) + "\n").width == width);
}

TEST_CASE("A PNG with a changed byte among its pixels is refused") {
    std::string bytes = bytes_of(pattern(PngType::rgba, 4, 8, false));
    bytes[bytes.size() / 2] ^= 1;
    CHECK_THROWS_WITH(read(bytes), mentions("sheet.png: the PNG is damaged"));
}

TEST_CASE("Only the selected rows of a PNG are kept") {
    const std::string bytes = bytes_of(pattern(PngType::grey, 1, 8, GENERATE(false, true)));
    const Image image = read_png(bytes, "sheet.png", [](int y) { return y == 4; });
    CHECK(image.rows[3].empty());
    CHECK(image.rows[5].empty());
    for (int x = 0; x < width; ++x) {
        CHECK(image.rows[4].at(x).red == level_at(x, 4, 8));
    }
}
