#include "engine/console/keys.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace engine {

std::span<const std::string_view> get_key_names() {
    static const std::string list = [] {
        std::string names =
            "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 "
            "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 left right up down space enter alt_enter "
            "escape tab backspace left_shift right_shift left_ctrl right_ctrl insert delete home "
            "end page_up page_down comma period slash semicolon minus equals left_bracket "
            "right_bracket backslash num_0 num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 "
            "click right_click";
        for (const std::string_view name : pad_key_names) {
            names += concat(' ', name);
        }
        return names;
    }();
    static const std::vector<std::string_view> names = split_words(list);
    return names;
}

void append_key_event(const WindowEvent& event, bool is_alt_held,
                      std::vector<WindowEvent>& events) {
    if (event.kind == WindowEvent::Kind::key_down && event.key == "enter" && is_alt_held) {
        events.push_back({WindowEvent::Kind::key_down, "alt_enter"});
        events.push_back({WindowEvent::Kind::key_up, "alt_enter"});
    } else if (!event.key.empty()) {
        events.push_back(event);
    }
}

void KeyLatch::release_all() {
    pending_changes_.clear();
    held_keys_.clear();
}

KeyState KeyLatch::next_tick() {
    KeyState state;
    std::vector<KeyName> changed;
    for (; !pending_changes_.empty(); pending_changes_.pop_front()) {
        const auto& [key, down] = pending_changes_.front();
        if (down == (std::ranges::contains(held_keys_, key))) {
            continue;  // key repeat, or the release of a forgotten key
        }
        if (std::ranges::contains(changed, key)) {
            break;
        }
        changed.push_back(key);
        if (down) {
            held_keys_.push_back(key);
            state.pressed.push_back(key);
        } else {
            std::erase(held_keys_, key);
        }
    }
    state.held = held_keys_;
    return state;
}

}  // namespace engine
