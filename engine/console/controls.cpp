#include "engine/console/controls.hpp"

#include <algorithm>

#include "engine/core/collision.hpp"

namespace engine {

namespace {

constexpr ControlSet direction_controls{Control::left, Control::right, Control::up, Control::down};
constexpr int first_repeat_ms = 400;
constexpr int repeat_ms = 90;

ControlSet to_controls(const std::vector<KeyName>& keys, const Bindings& bindings, InputMode mode) {
    ControlSet controls;
    for (const KeyName& key : keys) {
        if (const std::optional<Control> control = bindings.find_control(key, mode)) {
            controls.add(*control);
        }
    }
    return controls;
}

}  // namespace

bool Controls::is_click_in(Rect area) const {
    return click && is_hit(Rect{click->x, click->y, 1, 1}, area);
}

std::optional<int> Controls::find_clicked_row(Rect rows, int row_height) const {
    return click && is_click_in(rows) ? std::optional{(click->y - rows.y) / row_height}
                                      : std::nullopt;
}

Buttons to_buttons(ControlSet controls) {
    Buttons buttons;
    for (std::size_t i = 0; i < button_names.size(); ++i) {
        if (controls.has(static_cast<Control>(i))) {
            buttons.add(static_cast<Button>(i));
        }
    }
    return buttons;
}

void ControlReader::press_key(const KeyName& key, Point click_position) {
    latch_.press(key);
    if (key == "click") {
        click_position_ = click_position;
    }
}

Controls ControlReader::read_controls(const Bindings& bindings, InputMode mode,
                                      int ticks_per_second) {
    const KeyState keys = latch_.next_tick();
    Controls controls{to_controls(keys.held, bindings, mode),
                      to_controls(keys.pressed, bindings, mode), keys.pressed};
    held_keys_ = keys.held;
    if (!keys.pressed.empty() && keys.pressed.back() != "click") {
        is_using_pad_ = is_pad_key(keys.pressed.back());
    }
    if (std::ranges::contains(keys.pressed, "click")) {
        controls.click = click_position_;
        for (const auto& [area, control] : click_targets_) {
            if (controls.is_click_in(area)) {
                latch_.forget("click");
                return {.held = {}, .pressed = {control}, .keys = {}};
            }
        }
    }

    repeating_ = repeating_ & controls.held;
    repeat_delay_ms_ = std::max(repeat_delay_ms_ - 1000 / ticks_per_second, 0);
    if ((controls.pressed & direction_controls).any()) {
        repeating_ = repeating_ | (controls.pressed & direction_controls);
        repeat_delay_ms_ = first_repeat_ms;
    } else if (mode == InputMode::menu && repeat_delay_ms_ == 0) {
        controls.pressed = controls.pressed | repeating_;
        repeat_delay_ms_ = repeat_ms;
    }
    return controls;
}

void ControlReader::ignore_held_keys(const Bindings& bindings) {
    repeating_ = {};
    for (const KeyName& key : held_keys_) {
        if (!(to_controls({key}, bindings, InputMode::play) & direction_controls).any()) {
            latch_.forget(key);
        }
    }
}

}  // namespace engine
