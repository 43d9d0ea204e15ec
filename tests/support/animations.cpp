#include "tests/support/animations.hpp"

#include <algorithm>

#include "tests/support/sheets.hpp"

namespace test {

using engine::concat;

namespace {

std::string encode_words(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) {
        bytes += little_endian(number, 2);
    }
    return bytes;
}

std::string make_zero_bytes(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

std::string convert_digits_to_bytes(std::string_view pixels) {
    std::string bytes;
    for (const char pixel : pixels) {
        bytes += pixel >= '0' && pixel <= '9' ? static_cast<char>(pixel - '0') : pixel;
    }
    return bytes;
}

std::string encode_colour_table(std::span<const engine::Rgb> colours) {
    std::string bytes;
    for (const engine::Rgb colour : colours) {
        bytes += big_endian(colour, 3);
    }
    return bytes;
}

// With a minimum code size of 7 and a clear code before each pixel, every LZW code is one byte.
std::string encode_gif_pixels(std::string_view pixels) {
    std::string blocks = "\7";
    for (const char index : convert_digits_to_bytes(pixels)) {
        blocks += concat("\2\x80", index);
    }
    return concat(blocks, "\1\x81", '\0');
}

std::string encode_aseprite_chunk(int type, std::string_view data) {
    return concat(little_endian(data.size() + 6, 4), little_endian(type, 2), data);
}

std::string encode_cel_chunk(AsepriteCelSpec cel, int type, std::string_view data) {
    return encode_aseprite_chunk(
        0x2005, concat(encode_words({cel.layer, cel.position.x, cel.position.y}),
                       little_endian(cel.opacity, 1), encode_words({type, cel.z_index}),
                       make_zero_bytes(5), data));
}

}  // namespace

std::string encode_gif(engine::Size screen, const std::vector<GifFrameSpec>& frames) {
    std::string bytes = concat("GIF89a", encode_words({screen.w, screen.h}), "\xf3\5", '\0',
                               encode_colour_table(engine::fixed_colours));
    for (const GifFrameSpec& frame : frames) {
        const auto [x, y, w, h] = frame.area;
        const int flags =
            (frame.local_colours.empty() ? 0 : 0x83) | (frame.is_interlaced ? 0x40 : 0);
        bytes +=
            concat("!\xf9\4",
                   little_endian(frame.disposal << 2 | (frame.transparent_index < 0 ? 0 : 1), 3),
                   little_endian(frame.transparent_index, 1), '\0', ',', encode_words({x, y, w, h}),
                   little_endian(flags, 1), encode_colour_table(frame.local_colours),
                   encode_gif_pixels(frame.pixels));
    }
    return bytes + ';';
}

std::string encode_aseprite_palette() {
    std::string data = concat(encode_words({16, 0, 0, 0, 15, 0}), make_zero_bytes(8));
    for (const engine::Rgb colour : engine::fixed_colours) {
        data += concat(make_zero_bytes(2), big_endian(colour << 8 | 255, 4));
    }
    return encode_aseprite_chunk(0x2019, data);
}

std::string encode_aseprite_layer(AsepriteLayerSpec layer) {
    return encode_aseprite_chunk(
        0x2004, concat(encode_words({layer.flags, layer.type, layer.depth, 0, 0, layer.blend_mode,
                                     layer.opacity, 0, 4}),
                       "name", make_zero_bytes(layer.type == 2 ? 4 : 0)));
}

std::string encode_aseprite_cel(AsepriteCelSpec cel, engine::Size size, std::string_view pixels,
                                bool is_compressed) {
    const std::string bytes = convert_digits_to_bytes(pixels);
    return encode_cel_chunk(
        cel, is_compressed ? 2 : 0,
        encode_words({size.w, size.h}) + (is_compressed ? deflated(bytes) : bytes));
}

std::string encode_aseprite_link(AsepriteCelSpec cel, int frame) {
    return encode_cel_chunk(cel, 1, little_endian(frame, 2));
}

std::string encode_aseprite_tileset(engine::Size tile_size, int tile_count,
                                    std::string_view pixels) {
    const std::string data = deflated(convert_digits_to_bytes(pixels));
    return encode_aseprite_chunk(
        0x2023, concat(encode_words({0, 0, 6, 0, tile_count, 0, tile_size.w, tile_size.h, 1}),
                       make_zero_bytes(16), little_endian(data.size(), 4), data));
}

std::string encode_aseprite_tilemap(AsepriteCelSpec cel, const std::vector<std::uint32_t>& tiles) {
    std::string data;
    for (const std::uint32_t tile : tiles) {
        data += little_endian(tile, 4);
    }
    return encode_cel_chunk(cel, 3,
                            concat(encode_words({static_cast<int>(tiles.size()), 1, 32, 0xffff,
                                                 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000}),
                                   make_zero_bytes(10), deflated(data)));
}

std::string encode_aseprite(AsepriteHeaderSpec header,
                            const std::vector<std::vector<std::string>>& frames) {
    std::string bytes =
        encode_words({0xa5e0, static_cast<int>(frames.size()), header.size.w, header.size.h,
                      header.depth, header.flags, 0, 100, 0, 0, 0, 0, header.transparent_index});
    bytes.resize(124);
    for (const std::vector<std::string>& chunks : frames) {
        const std::string data = std::ranges::fold_left(chunks, std::string{}, std::plus{});
        const int count = static_cast<int>(chunks.size());
        bytes += concat(little_endian(data.size() + 16, 4),
                        encode_words({0xf1fa, count, 100, 0, count, 0}), data);
    }
    return little_endian(bytes.size() + 4, 4) + bytes;
}

std::string format_pixels(const engine::Image& image) {
    constexpr std::string_view symbols = "0123456789abcdef?";
    std::string text;
    for (const std::vector<engine::Rgba>& row : image.rows) {
        text += text.empty() ? "" : "/";
        for (const engine::Rgba pixel : row) {
            const auto index = std::ranges::find(engine::fixed_colours, pixel.get_rgb()) -
                               engine::fixed_colours.begin();
            text += pixel.alpha < 128 ? '.' : symbols[index];
        }
    }
    return text;
}

}  // namespace test
