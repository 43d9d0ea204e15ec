#include "engine/formats/pyxpal.hpp"

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/transparency_key.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view extension = ".pyxpal";
constexpr std::size_t max_file_bytes = 1 << 20;
constexpr Rgb empty_palette_colour = 0xffffff;

std::vector<Rgb> read_pyxpal(const fs::path& path) {
    std::string text = read_file(path, max_file_bytes);
    reject_wide_encoding(text, path);
    std::erase(text, '#');  // here it starts a colour, which must not be skipped as a comment

    std::vector<Rgb> colours;
    for (const Line& line : list_content_lines(text)) {
        const std::optional<Rgb> rgb = parse_hex_colour(line.text);
        if (!rgb) {
            throw FileError{path, line.number, "each line must be one hex colour, like 2b335f"};
        }
        colours.push_back(*rgb);
    }
    if (colours.empty()) {
        colours.push_back(empty_palette_colour);
    }
    return colours;
}

}  // namespace

fs::path find_pyxpal_path(const fs::path& sheet) {
    fs::path lower_case_path = fs::path{sheet}.replace_extension(extension);
    std::error_code error;
    if (fs::exists(lower_case_path, error)) {
        return lower_case_path;
    }
    for (const fs::path& file : fs::directory_iterator{sheet.parent_path() / ".", error}) {
        if (file.stem() == sheet.stem() && to_lower_case(file.extension().string()) == extension) {
            return sheet.parent_path() / file.filename();
        }
    }
    return lower_case_path;
}

std::vector<Rgb> read_pyxel_palette(const fs::path& sheet) {
    std::error_code error;
    const fs::path path = find_pyxpal_path(sheet);
    return fs::exists(path, error) ? read_pyxpal(path)
                                   : std::vector<Rgb>{fixed_colours.begin(), fixed_colours.end()};
}

}  // namespace engine
