// What every image reader returns, and the limits that they share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "engine/core/canvas.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"

namespace engine {

inline constexpr int max_sheet_side = 4096;
inline constexpr int max_sheet_pixels = max_sheet_side * max_sheet_side;
inline constexpr int max_frame_count = 4096;
// Layers and frames can overlap or lie outside the canvas, so the decoding work has its own limit.
inline constexpr int max_decoded_pixels = 4 * max_sheet_pixels;
inline constexpr int palette_index_count = 256;

struct Rgba {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;

    constexpr Rgb get_rgb() const { return red << 16 | green << 8 | blue; }
    friend bool operator==(Rgba, Rgba) = default;
};

constexpr Rgba make_opaque(Rgb rgb) {
    const auto [red, green, blue, alpha] = bytes_of(rgb);
    return {red, green, blue, alpha};
}

// Selects the rows that a reader must keep. A reader may keep more.
using RowFilter = std::function<bool(int y)>;

// The frames of an animation are side by side, from the left.
struct Image {
    int width = 0;
    int height = 0;
    int frame_count = 1;
    std::vector<std::vector<Rgba>> rows{};  // a row that a RowFilter rejected is empty
    std::vector<std::vector<std::uint8_t>> index_rows{};  // only if the file has a palette
    int palette_size = palette_index_count;               // higher indices have no colour
    bool has_alpha = true;  // if the format has no transparency, index 0 is the default key
};

// These throw a FileError past a limit. Call them before allocating pixels: a tiny file can
// declare gigabytes.
void check_sheet_size(std::int64_t width, std::int64_t height, const std::filesystem::path& path);
void check_animation_size(Size frame_size, int frame_count, const std::filesystem::path& path);
void check_decoded_pixels(std::int64_t pixel_count, const std::filesystem::path& path);

// All of it is transparent, with index 0.
Image make_blank_image(Size frame_size, int frame_count, bool is_indexed);

// An index past the end of `colours` takes the last colour.
Image make_indexed_image(const Canvas& indices, std::span<const Rgb> colours);

// From the sixteen fixed colours and colour::transparent.
Image make_image_from_art(const Canvas& art);

// The index in `colours` of the one nearest to `rgb`.
Colour find_nearest_colour(std::span<const Rgb> colours, Rgb rgb);

}  // namespace engine
