#pragma once

#include "engine/console/bindings.hpp"

namespace engine {

// The player's input on one tick.
struct Controls {
    ControlSet held;
    ControlSet pressed;            // in a menu, a held direction repeats
    std::vector<KeyName> keys;     // the keys that went down, bound or not
    std::optional<Point> click{};  // set if one of them is the left mouse button

    bool has(Control control) const { return pressed.has(control); }

    // -1, 0 or 1, from `pressed`.
    int dx() const {
        return static_cast<int>(has(Control::right)) - static_cast<int>(has(Control::left));
    }
    int dy() const {
        return static_cast<int>(has(Control::down)) - static_cast<int>(has(Control::up));
    }

    bool is_click_in(Rect area) const;
    std::optional<int> find_clicked_row(Rect rows, int row_height) const;
};

Buttons to_buttons(ControlSet controls);

// Converts key events to the Controls of each tick.
class ControlReader {
public:
    explicit ControlReader(bool is_using_pad = false) : is_using_pad_{is_using_pad} {}

    void press_key(const KeyName& key, Point click_position);
    void release_key(const KeyName& key) { latch_.release(key); }
    void release_all_keys() { latch_.release_all(); }
    bool is_using_pad() const { return is_using_pad_; }

    // A click in `area` then presses `control`, and nothing else.
    void add_click_target(Rect area, Control control) { click_targets_.push_back({area, control}); }
    void clear_click_targets() { click_targets_.clear(); }

    Controls read_controls(const Bindings& bindings, InputMode mode, int ticks_per_second);

    // For a new screen, on which the key that opened it must not act. Directions stay held, so that
    // a player can resume while moving.
    void ignore_held_keys(const Bindings& bindings);

private:
    struct ClickTarget {
        Rect area;
        Control control;
    };

    KeyLatch latch_;
    std::vector<KeyName> held_keys_;
    Point click_position_{};
    std::vector<ClickTarget> click_targets_;
    ControlSet repeating_;
    int repeat_delay_ms_ = 0;
    bool is_using_pad_;
};

}  // namespace engine
