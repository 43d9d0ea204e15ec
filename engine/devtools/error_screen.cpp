#include "engine/devtools/error_screen.hpp"

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int error_text_left = 6;
constexpr std::size_t max_error_line_count = 11;
constexpr std::size_t max_error_bytes = 600;

// A compiler's error, with the line of source code that follows it. Its location is left out
// unless it starts with `game_prefix`.
std::vector<std::string> select_error_paragraphs(std::string_view diagnostics,
                                                 std::string_view game_prefix) {
    const std::vector<Line> lines = list_content_lines(diagnostics);
    auto error = std::ranges::find_if(
        lines, [](const Line& line) { return line.text.contains(" error: "); });
    if (error == lines.end()) {
        return {std::string{lines.empty() ? "" : lines.front().text}};
    }
    std::vector<std::string> paragraphs{std::string{error->text.substr(
        error->text.starts_with(game_prefix) ? 0 : error->text.find("error: "))}};
    ++error;
    if (error != lines.end() && error->text.contains(" | ")) {
        const std::string_view source = error->text.substr(error->text.find('|') + 1);
        paragraphs.emplace_back(source.substr(source.find_first_not_of(" \t")));
    }
    return paragraphs;
}

}  // namespace

void draw_error_screen(Canvas& canvas, ErrorText text,
                       const std::filesystem::path& game_directory) {
    const std::string prefix = game_directory / "";
    std::vector<std::pair<std::string, Colour>> lines;
    for (std::string paragraph : select_error_paragraphs(text.diagnostics, prefix)) {
        paragraph =
            paragraph.substr(paragraph.starts_with(prefix) ? prefix.size() : 0, max_error_bytes);
        const Colour ink = lines.empty() ? colour::white : colour::yellow;
        for (std::string& line : wrap(paragraph, screen_width - 2 * error_text_left)) {
            lines.emplace_back(std::move(line), ink);
        }
    }
    lines.resize(std::min(lines.size(), max_error_line_count));

    for_each_pixel(whole_screen, [&canvas](Point point) {
        if ((point.x + point.y) % 2 == 0) {
            canvas.pixel(point.x, point.y, colour::black);
        }
    });
    const int height = static_cast<int>(lines.size()) * line_height + 29;
    const int top = (screen_height - height) / 2;
    draw_panel(canvas, {2, top, screen_width - 4, height}, colour::red);
    canvas.text(text.heading, error_text_left, top + 4, colour::pink);
    for (int y = top + 14; const auto& [line, ink] : lines) {
        canvas.text(line, error_text_left, std::exchange(y, y + line_height), ink);
    }
    canvas.text(text.footer, error_text_left, top + height - 10, colour::sky);
}

}  // namespace engine
