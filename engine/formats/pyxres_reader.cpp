#include "engine/formats/pyxres_reader.hpp"

#include <algorithm>

#include "engine/formats/pyxpal.hpp"
#include "engine/formats/toml_file.hpp"
#include "engine/formats/zip_archive.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_entry_bytes = 8 << 20;

constexpr const char* toml_entry = "pyxel_resource.toml";
constexpr int newest_format = 4;
// A whole entry of bare numbers just fits in 400 MiB once parsed. Anything else costs more.
constexpr std::ptrdiff_t max_toml_parts = 100'000;

constexpr const char* version_entry = "pyxel_resource/version";
constexpr const char* hex_entry = "pyxel_resource/image0";
constexpr int hex_side = 256;

// Tile maps and sounds can be twenty times the size of the image, and they follow it.
std::string_view up_to_end_of_first_image(std::string_view text) {
    constexpr std::string_view header = "\n[[";
    constexpr std::string_view name_initials = "abcdefghijklmnopqrstuvwxyz";
    std::size_t line_end = text.find("\n[[images]]");
    while (line_end != std::string_view::npos) {
        line_end = text.find(header, line_end + 1);
        // Rows of numbers can start a line with [[ too, so look for a table's name.
        const bool is_table =
            line_end != std::string_view::npos &&
            text.substr(line_end + header.size(), 1).find_first_of(name_initials) == 0;
        if (is_table) {
            return text.substr(0, line_end + 1);
        }
    }
    return text;
}

void check_part_count(std::string_view text, const fs::path& name) {
    const auto marks_part = [](char byte) {
        return std::string_view{"[{=.\"'"}.find(byte) != std::string_view::npos;
    };
    if (std::ranges::count_if(text, marks_part) > max_toml_parts) {
        throw FileError{name, concat("not an image: it has over ", max_toml_parts,
                                     " lists, keys and other things that are not pixels")};
    }
}

const toml::array& filled_list(const TomlFile& file, const toml::node& node,
                               std::string_view what) {
    if (!node.is_array() || node.as_array()->empty()) {
        file.fail(node, concat(what, " must be a list that is not empty"));
    }
    return *node.as_array();
}

const toml::node& field_of(const TomlFile& file, const toml::node& image, std::string_view key) {
    const toml::node* const node =
        image.is_table() ? TomlFile::find(*image.as_table(), key) : nullptr;
    if (node == nullptr) {
        file.fail(image, concat("the first image has no ", key));
    }
    return *node;
}

// A short row repeats its last value, and missing rows repeat the last row.
void fill_from_rows(Canvas& image, const TomlFile& file, const toml::array& rows) {
    Canvas line{image.width(), 1};
    for (int y = 0; y < image.height(); ++y) {
        if (y < std::ssize(rows)) {
            const toml::array& row = filled_list(file, rows[y], "a row of pixels");
            const int stored = std::min(static_cast<int>(row.size()), line.width());
            for (int x = 0; x < stored; ++x) {
                line.pixel(x, 0, static_cast<Colour>(file.read_integer(row[x], "a pixel", 0, 255)));
            }
            line.fill(Rect{stored, 0, line.width() - stored, 1}, line.at(stored - 1, 0));
        }
        image.copy(line, line.bounds(), {0, y});
    }
}

Canvas read_toml_layout(std::string_view whole_text, const fs::path& path) {
    const std::string_view text = up_to_end_of_first_image(whole_text);
    const fs::path name = path / toml_entry;
    check_part_count(text, name);
    const TomlFile file{text, name};
    file.read_integer(file.require("format_version", "a whole number"), "format_version", 1,
                      newest_format);

    const toml::node& first = filled_list(file, file.require("images", "a list"), "images")[0];
    const auto side = [&](std::string_view key) {
        const toml::node& node = field_of(file, first, key);
        const std::int64_t length = node.value_exact<std::int64_t>().value_or(0);
        return length > 0 ? length : file.read_integer(node, key, 1, max_sheet_side);
    };
    const std::int64_t width = side("width");
    const std::int64_t height = side("height");
    check_sheet_size(width, height, path);

    Canvas image{static_cast<int>(width), static_cast<int>(height)};
    fill_from_rows(image, file, filled_list(file, field_of(file, first, "data"), "data"));
    return image;
}

Canvas read_hex_layout(std::string_view text, const fs::path& path) {
    const auto damaged = [&] {
        return FileError{path / hex_entry, concat("the image is cut short or damaged: it must be ",
                                                  hex_side, " lines of ", hex_side, " hex digits")};
    };
    const std::vector<Line> lines = list_content_lines(text);
    const auto is_whole = [](const Line& line) { return line.text.size() == hex_side; };
    if (lines.size() != hex_side || !std::ranges::all_of(lines, is_whole)) {
        throw damaged();
    }
    Canvas image{hex_side, hex_side};
    for (int y = 0; y < hex_side; ++y) {
        for (int x = 0; x < hex_side; ++x) {
            const std::optional<int> index = parse_int(lines[y].text.substr(x, 1), 16);
            if (!index) {
                throw damaged();
            }
            image.pixel(x, y, static_cast<Colour>(*index));
        }
    }
    return image;
}

Canvas read_first_image(const ZipArchive& archive, const fs::path& path) {
    if (const auto text = archive.read(toml_entry, max_entry_bytes)) {
        return read_toml_layout(*text, path);
    }
    if (const auto text = archive.read(hex_entry, max_entry_bytes)) {
        return read_hex_layout(*text, path);
    }
    if (archive.read(version_entry, max_entry_bytes)) {
        return Canvas{hex_side, hex_side};  // Pyxel leaves out an image that is all zeros
    }
    throw FileError{path, "not an image: it is a zip, but not a .pyxres"};
}

}  // namespace

Image read_pyxres(std::string_view bytes, const fs::path& path) {
    const Canvas indices = read_first_image(ZipArchive{bytes, path}, path);
    return make_indexed_image(indices, read_pyxel_palette(path));
}

}  // namespace engine
