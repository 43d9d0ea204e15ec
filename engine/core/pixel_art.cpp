#include "engine/core/pixel_art.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"

namespace engine {

namespace {

[[noreturn]] void throw_at_row(std::string_view path, Line line, std::string_view cause) {
    throw std::runtime_error{concat(path, ':', line.number, ": ", cause)};
}

std::vector<Colour> parse_art_row(Line line, std::string_view path) {
    std::vector<Colour> row;
    for (std::string_view rest = line.text; !rest.empty(); rest.remove_prefix(1)) {
        if (const std::optional<int> digit = parse_int(rest.substr(0, 1), 16)) {
            row.push_back(static_cast<Colour>(*digit));
        } else if (rest.front() == '.') {
            row.push_back(colour::transparent);
        } else if (rest.front() != ' ' && rest.front() != '\t') {
            throw_at_row(path, line,
                         concat('\'', get_first_character(rest), "' is not a hex digit or a dot"));
        }
    }
    return row;
}

}  // namespace

Canvas parse_pixel_art(std::string_view text, std::string_view path) {
    const std::vector<Line> lines = list_content_lines(text);
    std::vector<std::vector<Colour>> rows;
    std::size_t width = 0;
    for (std::size_t y = 0; y < lines.size(); ++y) {
        rows.push_back(parse_art_row(lines[y], path));
        const bool continues_block = y > 0 && lines[y].number == lines[y - 1].number + 1;
        if (continues_block && rows[y].size() != rows[y - 1].size()) {
            throw_at_row(path, lines[y],
                         concat("this row has ", rows[y].size(), " pixels, but line ",
                                lines[y - 1].number, " has ", rows[y - 1].size()));
        }
        width = std::max(width, rows[y].size());
    }

    Canvas art{static_cast<int>(width), static_cast<int>(rows.size()), colour::transparent};
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            art.pixel(x, y, rows[y][x]);
        }
    }
    return art;
}

}  // namespace engine
