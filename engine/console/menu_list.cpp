#include "engine/console/menu_list.hpp"

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

MenuList::MenuList(Ui& ui, Rect area, std::vector<MenuItem> items, int selected_index)
    : ui_{ui}, area_{area}, items_{std::move(items)}, selected_index_{selected_index} {
    // Slightly shorter rows are better than scrolling.
    if (get_row_count() < get_item_count() && get_item_count() * line_height <= area_.h) {
        row_height_ = line_height;
    }
    area_.h = std::min(get_row_count(), get_item_count()) * row_height_;
}

ScreenTransition MenuList::update(const Controls& controls) {
    const std::optional<int> clicked_row = controls.find_clicked_row(area_, row_height_);
    if (clicked_row) {
        const bool only_scrolls = has_scroll_arrow(*clicked_row);
        selected_index_ = get_first_visible_index() + *clicked_row;
        if (only_scrolls) {
            ui_.play_sound("move");
            return {};
        }
    }
    if (controls.dy() != 0) {
        selected_index_ = (selected_index_ + controls.dy() + get_item_count()) % get_item_count();
        ui_.play_sound("move");
    }
    const MenuItem& item = get_selected_item();
    if (controls.dx() != 0 && item.adjust) {
        item.adjust(controls.dx());
        ui_.play_sound("select");
    } else if (controls.has(Control::action) || clicked_row) {
        if (item.choose) {
            item.choose();
        }
        ui_.play_sound("select");
        return item.transition;
    }
    return {};
}

void MenuList::draw(Canvas& canvas) const {
    for (int row = 0; row < get_row_count(); ++row) {
        const int index = get_first_visible_index() + row;
        const MenuItem& item = items_[index];
        const bool is_selected = index == selected_index_;
        const int y = area_.y + row * row_height_;
        if (is_selected) {
            canvas.fill(Rect{area_.x, y, area_.w, row_height_}, colour::purple);
            canvas.text("▶", area_.x + 2, y + 1, colour::yellow);
        } else if (has_scroll_arrow(row)) {
            canvas.text(row == 0 ? "↑" : "↓", area_.x + 1, y + 1, colour::blue);
        }
        canvas.clip(area_);
        canvas.text(item.label, area_.x + 8, y + 1, is_selected ? colour::white : colour::sky);
        canvas.unclip();
        if (item.get_value) {
            draw_right_aligned(canvas, item.get_value(), area_.x + area_.w - 2, y + 1,
                               is_selected ? colour::yellow : colour::grey);
        }
    }
}

std::string MenuList::describe_selection() const {
    const MenuItem& item = get_selected_item();
    return concat(item.label, item.get_value ? ": " + item.get_value() : "", ". ", item.help);
}

int MenuList::get_first_visible_index() const {
    return std::clamp(selected_index_ - get_row_count() / 2, 0, get_item_count() - get_row_count());
}

bool MenuList::has_scroll_arrow(int row) const {
    const int index = get_first_visible_index() + row;
    return (row == 0 && index > 0) || (row == get_row_count() - 1 && index + 1 < get_item_count());
}

MenuItem make_toggle_item(std::string label, std::function<std::string()> get_value,
                          const std::function<void()>& toggle, std::string_view help) {
    return {.label = std::move(label),
            .choose = toggle,
            .get_value = std::move(get_value),
            .adjust = [toggle](int /*direction*/) { toggle(); },
            .help = help};
}

MenuItem make_flag_item(SettingsStore& settings, std::string label, bool Settings::* flag,
                        std::string_view help) {
    return make_toggle_item(
        std::move(label), [&settings, flag] { return settings.get().*flag ? "on" : "off"; },
        [&settings, flag] { settings.toggle(flag); }, help);
}

}  // namespace engine
