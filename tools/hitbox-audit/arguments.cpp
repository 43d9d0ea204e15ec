#include "tools/hitbox-audit/arguments.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"
#include "engine/desktop/command_line.hpp"

namespace hitbox_audit {

using namespace engine;

namespace {

constexpr int max_cell_side = 256;
constexpr int max_animation_frames = 256;

std::optional<int> parse_padded_int(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text);
    return words.size() == 1 ? parse_int(words.front()) : std::nullopt;
}

// Without the separator, the whole text is both numbers.
std::optional<Point> parse_int_pair(std::string_view text, char separator) {
    const std::size_t position = text.find(separator);
    const std::optional<int> x = parse_padded_int(text.substr(0, position));
    const std::optional<int> y = parse_padded_int(text.substr(position + 1));
    return x && y ? std::optional{Point{*x, *y}} : std::nullopt;
}

void add_animation_options(CommandSpec& app, char cell, AnimationRequest& target,
                           std::string_view default_cell) {
    const std::string name = concat("--", cell);
    add_option(app, name, "X,Y",
               concat("The top-left pixel of cell ", cell, " (", default_cell, ')'),
               [&target, name](const std::string& text) {
                   target.corner = parse_int_pair(text, ',');
                   if (!target.corner || !text.contains(',')) {
                       throw std::runtime_error{concat(
                           name, " must be two whole numbers X,Y, like 16,0, not \"", text, '"')};
                   }
               });
    const std::string frames_name = concat("--frames-", cell);
    add_option(app, frames_name, "N",
               concat("Cell ", cell, " and the next N-1 to its right are one animation (1)"),
               [&target, frames_name](const std::string& text) {
                   target.frame_count = static_cast<int>(
                       parse_option_number(frames_name, text, 1, max_animation_frames));
               });
}

void add_size_option(CommandSpec& app, const std::string& name, std::optional<Size>& target,
                     const std::string& help) {
    add_option(app, name, "N|WxH", help, [&target, name](const std::string& text) {
        const Point size = parse_int_pair(to_lower_case(text), 'x').value_or(Point{0, 0});
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > max_cell_side) {
            throw std::runtime_error{concat(name, " must be N or WxH, with numbers from 1 to ",
                                            max_cell_side, ", not \"", text, '"')};
        }
        target = Size{size.x, size.y};
    });
}

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
    Arguments arguments;
    SheetRequest& request = arguments.request;
    CommandSpec app{
        std::string{program_name},
        "Is my hitbox fair? Tries two sprites at every offset, and counts the phantoms\n"
        "(hits with no pixels overlapping) and the misses (overlaps with no hit).\n"
        "With no cells given, it detects the sheet's grid."};
    add_text(app, "SHEET", arguments.sheet, "",
             "PNG, GIF, Aseprite, .pyxres, .p8 or text art (the built-in art)");
    add_animation_options(app, 'a', request.a, "the first cell");
    add_animation_options(app, 'b', request.b, "the third cell");
    add_size_option(app, "--size", request.size,
                    concat("The size of both cells, up to ", max_cell_side));
    add_size_option(app, "--size-b", request.size_b, "The size of cell b, if it differs");
    add_number(app, "--spacing", request.spacing, 0, max_cell_side,
               "The pixels between one cell and the next")
        .needed_option = "--size";
    add_text(app, "--key", request.key, "KEY",
             "What is transparent: RRGGBB, alpha or a palette index");
    add_flag(app, "--csv", arguments.csv, "Print only the counts, as CSV");
    add_flag(app, "--json", arguments.json, "Print only the recommended boxes, as JSON")
        .excluded_option = "--csv";
    add_text(app, "--map", arguments.map, "OUT.png", "Save a picture of the boxes and the offsets");
    add_flag(app, "--force", arguments.force, "Let the picture replace any existing file");
    app.footer = "Example: hitbox-audit sheet.png --a 0,0 --b 0,24 --size 16x24 --frames-a 4";
    return parse_command_line(app, argc, argv) ? std::optional{arguments} : std::nullopt;
}

}  // namespace hitbox_audit
