#include "engine/formats/pico8_reader.hpp"

#include <algorithm>
#include <array>

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr int pico8_sheet_side = 128;
constexpr Size pico8_png_size{160, 205};
constexpr std::array<Rgb, 16> pico8_colours{
    0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
    0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa};

bool is_pico8_section_header(std::string_view line) {
    return line.starts_with("__") && line.ends_with("__");
}

// A cartridge stores its data in the two low bits of each channel, alpha included.
bool has_data_in_alpha(const std::vector<Rgba>& row) {
    return std::ranges::any_of(row,
                               [](Rgba pixel) { return pixel.alpha >= 252 && pixel.alpha < 255; });
}

}  // namespace

bool is_pico8_header(std::string_view line) {
    return to_lower_case(line).starts_with("pico-8 cartridge");
}

// PICO-8 omits trailing rows of zeros, and the whole section if the sheet is blank.
Image read_pico8_cartridge(std::span<const Line> lines, const fs::path& path) {
    Canvas indices{pico8_sheet_side, pico8_sheet_side};
    bool is_in_sheet = false;
    int y = 0;
    for (const auto& [number, text] : lines) {
        if (is_pico8_section_header(text)) {
            is_in_sheet = text == "__gfx__";
            y = 0;
        } else if (is_in_sheet) {
            if (y == pico8_sheet_side || text.size() > pico8_sheet_side) {
                throw FileError{path, number, "__gfx__ is over the limit of 128x128 pixels"};
            }
            for (int x = 0; x < std::ssize(text); ++x) {
                const std::optional<int> index = parse_int(text.substr(x, 1), 16);
                if (!index) {
                    throw FileError{path, number,
                                    concat("column ", x + 1, " of __gfx__ is not a hex digit")};
                }
                indices.pixel(x, y, static_cast<Colour>(*index));
            }
            ++y;
        }
    }
    return make_indexed_image(indices, pico8_colours);
}

void reject_pico8_png_cartridge(const Image& image, const fs::path& path) {
    if (Size{image.width, image.height} == pico8_png_size &&
        (to_lower_case(path.string()).ends_with(".p8.png") ||
         std::ranges::any_of(image.rows, has_data_in_alpha))) {
        throw FileError{path,
                        "this is a PICO-8 .p8.png cartridge, whose picture is only its label; load "
                        "it in PICO-8 and save it as .p8"};
    }
}

}  // namespace engine
