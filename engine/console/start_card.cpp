#include "engine/console/start_card.hpp"

#include "engine/console/render/hud.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int card_padding = 3;
constexpr int card_row_height = line_height + 1;
constexpr int max_card_text_width = screen_width - 2 * card_padding;

// "←→" or "Space/↑"
KeyHint make_combined_hint(const Ui& ui, std::initializer_list<Control> controls,
                           std::string_view effect) {
    std::string joined;
    std::string separated;
    bool are_single_characters = true;
    for (const Control control : controls) {
        if (const std::string label = ui.make_hint(control, effect, InputMode::play).label;
            !label.empty() && !effect.empty()) {
            are_single_characters = are_single_characters && get_first_character(label) == label;
            joined += label;
            separated += concat(separated.empty() ? "" : "/", label);
        }
    }
    return {are_single_characters ? joined : separated, effect};
}

std::vector<KeyHint> list_game_hints(const Ui& ui, const Cartridge& cartridge) {
    using enum Control;
    const ControlHints& effects = cartridge.controls;
    const KeyHint action_hint = cartridge.up_is_action
                                    ? make_combined_hint(ui, {action, up}, effects.action)
                                    : make_combined_hint(ui, {action}, effects.action);
    if (effects.horizontal == effects.vertical) {
        return {make_combined_hint(ui, {left, up, down, right}, effects.horizontal), action_hint};
    }
    return {make_combined_hint(ui, {left, right}, effects.horizontal),
            make_combined_hint(ui, {up, down}, effects.vertical), action_hint};
}

// In order of preference: near the bottom, in the middle, then from the top downward.
std::vector<Rect> list_card_positions(int width, int height) {
    const int x = screen_middle - width / 2;
    const int bottom_y = screen_height - height;
    std::vector<Rect> positions{{x, bottom_y - 9, width, height},
                                {x, bottom_y - 1, width, height},
                                {x, bottom_y / 2, width, height}};
    for (int y = hud_height + 1; y < bottom_y; y += 2) {
        positions.push_back({x, y, width, height});
    }
    return positions;
}

}  // namespace

void draw_start_card(Canvas& canvas, Ui& ui, const RunRenderer& renderer, std::string_view heading,
                     std::string_view hint) {
    std::vector<std::string> lines = wrap(hint, max_card_text_width);
    if (!heading.empty()) {
        lines.emplace(lines.begin(), heading);
    }
    std::erase(lines, "");
    std::vector<std::vector<KeyHint>> hint_rows{
        list_game_hints(ui, renderer.run().cartridge()),
        {ui.make_hint(Control::hitbox, "hitbox", InputMode::play),
         ui.make_hint(Control::boxes, "boxes", InputMode::play),
         ui.make_hint(Control::pause, "pause", InputMode::play)}};
    std::erase_if(hint_rows, [](const auto& row) { return measure_hints(row) == 0; });

    int width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, text_width(line));
    }
    for (const std::vector<KeyHint>& row : hint_rows) {
        width = std::max(width, measure_hints(row));
    }
    const int row_count = static_cast<int>(lines.size() + hint_rows.size());
    const Rect panel = renderer.find_clear_area(
        list_card_positions(std::min(width, max_card_text_width) + 2 * card_padding,
                            row_count * card_row_height + card_padding + 1));

    draw_panel(canvas, panel);
    int y = panel.y + card_padding;
    for (const std::string& line : lines) {
        draw_centred(canvas, line, y, line == heading ? colour::mint : colour::white);
        y += card_row_height;
    }
    for (const std::vector<KeyHint>& row : hint_rows) {
        ui.draw_hints(canvas, row, y);
        y += card_row_height;
    }
    reveal_bodies_in(canvas, renderer, panel);
}

}  // namespace engine
