#pragma once

#include "engine/console/screen.hpp"
#include "engine/console/settings_store.hpp"
#include "engine/console/ui.hpp"

namespace engine {

// Choosing an item calls `choose`, if set, and yields `transition`.
struct MenuItem {
    std::string label;
    ScreenTransition transition{};
    std::function<void()> choose{};
    std::function<std::string()> get_value{};
    std::function<void(int)> adjust{};  // for left (-1) and right (1)
    std::string_view help{};
};

// A column of items with one selected. It scrolls if `area` is too short.
class MenuList {
public:
    static constexpr int default_row_height = 8;

    MenuList(Ui& ui, Rect area, std::vector<MenuItem> items, int selected_index = 0);

    ScreenTransition update(const Controls& controls);
    void draw(Canvas& canvas) const;

    Rect get_area() const { return area_; }
    int get_selected_index() const { return selected_index_; }
    const MenuItem& get_selected_item() const { return items_[selected_index_]; }

    // The selected item, for the status text.
    std::string describe_selection() const;

private:
    int get_item_count() const { return static_cast<int>(items_.size()); }
    int get_row_count() const { return area_.h / row_height_; }
    int get_first_visible_index() const;
    bool has_scroll_arrow(int row) const;

    Ui& ui_;
    Rect area_;
    std::vector<MenuItem> items_;
    int selected_index_;
    int row_height_ = default_row_height;
};

// Action, left and right all call `toggle`.
MenuItem make_toggle_item(std::string label, std::function<std::string()> get_value,
                          const std::function<void()>& toggle, std::string_view help = {});
MenuItem make_flag_item(SettingsStore& settings, std::string label, bool Settings::* flag,
                        std::string_view help = {});

}  // namespace engine
