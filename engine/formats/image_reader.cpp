#include "engine/formats/image_reader.hpp"

#include <algorithm>

#include "engine/core/pixel_art.hpp"
#include "engine/formats/aseprite_reader.hpp"
#include "engine/formats/gif_reader.hpp"
#include "engine/formats/keyed_image.hpp"
#include "engine/formats/pico8_reader.hpp"
#include "engine/formats/png_reader.hpp"
#include "engine/formats/pyxres_reader.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_image_file_bytes = 64 << 20;
constexpr std::size_t max_text_image_bytes = 4 << 20;

int count_art_pixels(std::string_view line) {
    return static_cast<int>(std::ranges::count_if(line, [](char character) {
        return std::string_view{".0123456789abcdefABCDEF"}.contains(character);
    }));
}

// One wrong character is tolerated here, so that the parser can report it.
bool is_art_row(std::string_view line) {
    const int pixel_count = count_art_pixels(line);
    const auto blank_count = std::ranges::count(line, ' ') + std::ranges::count(line, '\t');
    return 4 * pixel_count >= 3 * (std::ssize(line) - blank_count);
}

Image decode_text_image(std::string_view text, const fs::path& path) {
    reject_wide_encoding(text, path);
    const std::vector<Line> lines = list_content_lines(text.substr(0, max_text_image_bytes));
    const bool is_cartridge = !lines.empty() && is_pico8_header(lines.front().text);
    if (!is_cartridge && (lines.empty() || !is_art_row(lines.front().text))) {
        throw FileError{
            path, concat("not an image that this program reads; use ", supported_image_formats)};
    }
    if (text.size() > max_text_image_bytes) {
        throw FileError{
            path, concat("the text is over the limit of ", max_text_image_bytes >> 20, " MiB")};
    }
    if (is_cartridge) {
        return read_pico8_cartridge(lines, path);
    }
    int width = 0;
    for (const Line& line : lines) {
        width = std::max(width, count_art_pixels(line.text));
    }
    check_sheet_size(width, std::ssize(lines), path);
    return make_image_from_art(parse_pixel_art(text, path.string()));
}

}  // namespace

Image decode_image(std::string_view bytes, const fs::path& path, const RowFilter& row_filter) {
    if (bytes.empty()) {
        throw FileError{path, "not an image: the file is empty"};
    }
    // A file that ends inside a signature goes to its reader, which finds it cut short.
    const auto has_signature = [bytes](std::string_view signature) {
        return bytes.starts_with(signature) || signature.starts_with(bytes);
    };
    // An Aseprite file starts with its size, which can spell any other signature.
    if (has_aseprite_signature(bytes)) {
        return read_aseprite(bytes, path);
    }
    if (has_signature("\x89PNG\r\n\x1a\n")) {
        Image image = read_png(bytes, path, row_filter);
        reject_pico8_png_cartridge(image, path);
        return image;
    }
    if (has_signature("GIF8")) {
        return read_gif(bytes, path);
    }
    if (has_signature("PK")) {
        return read_pyxres(bytes, path);
    }
    if (has_signature("\x1f\x8b")) {
        throw FileError{path, "this is gzip, like the old .pyxel format; use a PNG or a .pyxres"};
    }
    return decode_text_image(bytes, path);
}

Image read_image(const fs::path& path, const RowFilter& row_filter) {
    return decode_image(read_file(path, max_image_file_bytes), path, row_filter);
}

Canvas read_image_as_art(const fs::path& path) {
    const KeyedImage image{read_image(path), path, std::nullopt};
    const Rect bounds = image.get_bounds();
    image.check_palette_indices(bounds);
    Canvas art{bounds.w, bounds.h, colour::transparent};
    for_each_pixel(bounds, [&](Point point) {
        if (const Rgba pixel = image.get_pixel(point); pixel.alpha != 0) {
            art.pixel(point.x, point.y, find_nearest_colour(fixed_colours, pixel.get_rgb()));
        }
    });
    return art;
}

}  // namespace engine
