#include "engine/core/text_layout.hpp"

#include "engine/core/magnify.hpp"
#include "engine/core/text.hpp"

namespace engine {

void draw_centred(Canvas& canvas, std::string_view text, int y, Colour colour, int middle) {
    canvas.text(text, middle - text_width(text) / 2, y, colour);
}

void draw_right_aligned(Canvas& canvas, std::string_view text, int right, int y, Colour colour) {
    canvas.text(text, right - text_width(text), y, colour);
}

void draw_outlined(Canvas& canvas, std::string_view text, Point corner, Colour colour, int zoom) {
    const auto draw = [&](int dx, int dy, Colour ink) {
        if (zoom == 1) {
            canvas.text(text, corner.x + dx, corner.y + dy, ink);
        } else {
            draw_magnified(canvas, text, {corner.x + dx, corner.y + dy}, zoom, ink);
        }
    };
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            draw(dx, dy, colour::black);
        }
    }
    draw(0, 0, colour);
}

void draw_heading(Canvas& canvas, std::string_view text, int y, Colour colour, int zoom) {
    draw_outlined(canvas, text, {screen_middle - text_width(text) * zoom / 2, y}, colour, zoom);
}

void draw_panel(Canvas& canvas, Rect box, Colour border) {
    canvas.fill(Rect{box.x + 1, box.y, box.w - 2, box.h}, border);
    canvas.fill(Rect{box.x, box.y + 1, box.w, box.h - 2}, border);
    canvas.fill(shrunk(box, 1), colour::black);
}

std::vector<std::string> wrap(std::string_view text, int width) {
    std::vector<std::string> lines{""};
    for (std::string_view word : split_words(text)) {
        for (std::string_view gap = " "; !word.empty(); gap = "") {
            const std::size_t slash = word.find('/', 1);
            std::string_view piece =
                slash == std::string_view::npos ? word : word.substr(0, slash + 1);
            if (text_width(piece) > width) {
                piece = get_first_character(word);
            }
            if (!lines.back().empty() && text_width(concat(lines.back(), gap, piece)) > width) {
                lines.emplace_back();
            }
            lines.back() += concat(lines.back().empty() ? "" : gap, piece);
            word.remove_prefix(piece.size());
        }
    }
    return lines;
}

}  // namespace engine
