#include "engine/console/ui.hpp"

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int hint_label_gap = 3;
constexpr int max_hint_gap = 8;

int measure_hint(const KeyHint& hint) {
    return text_width(hint.label) + hint_label_gap + text_width(hint.effect);
}

}  // namespace

int measure_hints(std::span<const KeyHint> hints) {
    int width = 0;
    for (const KeyHint& hint : hints) {
        if (!hint.label.empty()) {
            width += (width > 0 ? max_hint_gap : 0) + measure_hint(hint);
        }
    }
    return width;
}

void reveal_bodies_in(Canvas& canvas, const RunRenderer& renderer, Rect area) {
    canvas.clip(area);
    renderer.reveal_bodies(canvas);
    canvas.unclip();
}

void Ui::draw_run(Canvas& canvas, const RunRenderer& renderer) const {
    renderer.draw(canvas, {settings_.boxes, settings_.shake, settings_.flashing});
}

KeyHint Ui::make_hint(Control control, std::string_view effect, InputMode mode) const {
    return {settings_.bindings.get_label(control, is_using_pad(), mode, key_labels_), effect,
            control};
}

void Ui::draw_hints(Canvas& canvas, std::vector<KeyHint> hints, int y) {
    std::erase_if(hints, [](const KeyHint& hint) { return hint.label.empty(); });
    const int gap_count = static_cast<int>(hints.size()) - 1;
    const int total_width = measure_hints(hints) - gap_count * max_hint_gap;
    const int gap = std::clamp((screen_width - 4 - total_width) / std::max(gap_count, 1),
                               hint_label_gap, max_hint_gap);

    int x = std::max(screen_middle - (total_width + gap * gap_count) / 2, 1);
    for (const KeyHint& hint : hints) {
        draw_outlined(canvas, hint.label, {x, y}, colour::yellow);
        draw_outlined(canvas, hint.effect, {x + text_width(hint.label) + hint_label_gap, y},
                      colour::grey);
        hints_text_ += concat(' ', hint.label, ": ", hint.effect, '.');
        if (hint.control) {
            reader_.add_click_target(
                {x - gap / 2, y - 1, measure_hint(hint) + gap, line_height + 1}, *hint.control);
        }
        x += measure_hint(hint) + gap;
    }
}

void Ui::draw_page(Canvas& canvas, std::string_view title, std::vector<KeyHint> hints) {
    canvas.clear(colour::black);
    canvas.fill(Rect{0, 0, screen_width, 9}, colour::navy);
    draw_centred(canvas, title, 2, colour::white);
    draw_hints(canvas, std::move(hints), screen_height - line_height);
}

}  // namespace engine
