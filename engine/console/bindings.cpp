#include "engine/console/bindings.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace engine {

namespace {

template <class Value>
using ByKey = std::pair<std::string_view, Value>;

constexpr std::array<std::string_view, 2> pause_keys{"escape", "pad_start"};

constexpr auto menu_keys = std::to_array<ByKey<Control>>({
    {"left", Control::left},
    {"right", Control::right},
    {"up", Control::up},
    {"down", Control::down},
    {"enter", Control::action},
    {"tab", Control::hitbox},
    {"pad_left", Control::left},
    {"pad_right", Control::right},
    {"pad_up", Control::up},
    {"pad_down", Control::down},
    {"pad_south", Control::action},
    {"pad_east", Control::pause},
    {"pad_left_shoulder", Control::hitbox},
});

constexpr auto default_key_labels = std::to_array<ByKey<std::string_view>>({
    {"left", "←"},
    {"right", "→"},
    {"up", "↑"},
    {"down", "↓"},
    {"pad_left", "←"},
    {"pad_right", "→"},
    {"pad_up", "↑"},
    {"pad_down", "↓"},
    {"pad_south", "(A)"},
    {"pad_east", "(B)"},
    {"pad_west", "(X)"},
    {"pad_north", "(Y)"},
    {"pad_left_shoulder", "(LB)"},
    {"pad_right_shoulder", "(RB)"},
    {"pad_left_trigger", "(LT)"},
    {"pad_right_trigger", "(RT)"},
    {"pad_left_stick", "(LS)"},
    {"pad_right_stick", "(RS)"},
    {"pad_back", "Back"},
    {"pad_start", "Start"},
    {"pad_guide", "Guide"},
    {"escape", "Esc"},
    {"alt_enter", "Alt+Enter"},
    {"left_bracket", "["},
    {"right_bracket", "]"},
    {"left_shift", "LShift"},
    {"right_shift", "RShift"},
    {"left_ctrl", "LCtrl"},
    {"right_ctrl", "RCtrl"},
    {"right_click", "RClick"},
    {"page_up", "PgUp"},
    {"page_down", "PgDn"},
    {"backspace", "Bksp"},
    {"semicolon", ";"},
    {"backslash", "\\"},
});

// Release 1.0 stored raw button numbers. It labelled them as on a wired Xbox gamepad, except that
// it also took 9 for Start. Higher numbers have no common position.
constexpr int pad_number_count = 32;
constexpr auto pad_keys_by_number = std::to_array<ByKey<std::string_view>>({
    {"pad_0", "pad_south"},
    {"pad_1", "pad_east"},
    {"pad_2", "pad_west"},
    {"pad_3", "pad_north"},
    {"pad_4", "pad_left_shoulder"},
    {"pad_5", "pad_right_shoulder"},
    {"pad_6", "pad_back"},
    {"pad_7", "pad_start"},
    {"pad_8", "pad_guide"},
    {"pad_9", "pad_start"},
    {"pad_10", "pad_right_stick"},
});

template <class Value, std::size_t size>
std::optional<Value> find_by_key(const std::array<ByKey<Value>, size>& table,
                                 std::string_view key) {
    const auto found = std::ranges::find(table, key, &ByKey<Value>::first);
    return found == table.end() ? std::nullopt : std::optional{found->second};
}

std::vector<KeyName> filter_by_device(std::vector<KeyName> keys, bool pad) {
    std::erase_if(keys, [pad](const KeyName& key) { return is_pad_key(key) != pad; });
    return keys;
}

}  // namespace

Bindings Bindings::make_default() {
    Bindings bindings;
    bindings.keys_ = {{{"left", "a", "pad_left"},
                       {"right", "d", "pad_right"},
                       {"up", "w", "pad_up"},
                       {"down", "s", "pad_down"},
                       {"space", "z", "enter", "click", "pad_south"},
                       {"h", "f2", "pad_left_shoulder", "pad_right_shoulder"},
                       {KeyName{"p"}},
                       {KeyName{"f1"}},
                       {KeyName{"m"}},
                       {KeyName{"f11"}, KeyName{"alt_enter"}},
                       {KeyName{"f9"}},
                       {KeyName{"f12"}}}};
    return bindings;
}

bool Bindings::is_reserved(const KeyName& key) {
    return std::ranges::contains(pause_keys, find_by_key(pad_keys_by_number, key).value_or(key));
}

std::optional<Control> Bindings::find_control(const KeyName& key, InputMode mode) const {
    if (mode == InputMode::capture) {
        return std::nullopt;
    }
    if (is_reserved(key)) {
        return Control::pause;
    }
    if (const auto fixed = find_by_key(menu_keys, key); fixed && mode == InputMode::menu) {
        return fixed;
    }
    for (std::size_t i = 0; i < keys_.size(); ++i) {
        if (std::ranges::contains(keys_[i], key)) {
            return static_cast<Control>(i);
        }
    }
    return std::nullopt;
}

const std::vector<KeyName>& Bindings::get_keys(Control control) const {
    return keys_[static_cast<std::size_t>(control)];
}

void Bindings::assign(Control control, const std::vector<KeyName>& keys) {
    for (std::vector<KeyName>& others : keys_) {
        std::erase_if(others, [&](const KeyName& key) { return std::ranges::contains(keys, key); });
    }
    keys_[static_cast<std::size_t>(control)] = keys;
}

void Bindings::rebind(Control control, const KeyName& key) {
    const bool pad = is_pad_key(key);
    const std::optional<Control> owner = find_control(key, InputMode::play);
    const std::vector<KeyName> replaced = filter_by_device(get_keys(control), pad);

    std::vector<KeyName> keys = filter_by_device(get_keys(control), !pad);
    keys.insert(pad ? keys.end() : keys.begin(), key);
    assign(control, keys);

    if (owner && filter_by_device(get_keys(*owner), pad).empty()) {
        keys = get_keys(*owner);
        keys.insert(pad ? keys.end() : keys.begin(), replaced.begin(), replaced.end());
        assign(*owner, keys);
    }
}

std::string Bindings::get_label(Control control, bool on_pad, InputMode mode,
                                const KeyLabels& labels) const {
    std::vector<KeyName> candidates{pause_keys.begin(), pause_keys.end()};
    candidates.insert(candidates.end(), get_keys(control).begin(), get_keys(control).end());
    for (const auto& [key, meaning] : menu_keys) {
        candidates.emplace_back(key);
    }
    for (const KeyName& key : filter_by_device(candidates, on_pad)) {
        if (find_control(key, mode) == control) {
            return format_key_label(key, labels);
        }
    }
    return {};
}

std::span<const std::string_view> get_stored_key_names() {
    static const std::string numbered_names = [] {
        std::string text;
        for (int number = 0; number < pad_number_count; ++number) {
            text += concat(" pad_", number);
        }
        return text;
    }();
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all = split_words(numbered_names);
        all.insert(all.begin(), get_key_names().begin(), get_key_names().end());
        return all;
    }();
    return names;
}

Bindings migrate_pad_numbers(Bindings bindings) {
    std::vector<Control> incomplete_controls;
    for (std::size_t index = 0; index < control_names.size(); ++index) {
        const auto control = static_cast<Control>(index);
        std::vector<KeyName> keys;
        for (const KeyName& stored : bindings.get_keys(control)) {
            const KeyName key{find_by_key(pad_keys_by_number, stored).value_or(stored)};
            if (!std::ranges::contains(get_key_names(), key)) {
                incomplete_controls.push_back(control);
            } else if (!std::ranges::contains(keys, key)) {
                keys.push_back(key);
            }
        }
        bindings.assign(control, keys);
    }
    const Bindings defaults = Bindings::make_default();
    for (const Control control : incomplete_controls) {
        std::vector<KeyName> keys = bindings.get_keys(control);
        for (const KeyName& key : filter_by_device(defaults.get_keys(control), true)) {
            if (!bindings.find_control(key, InputMode::play)) {
                keys.push_back(key);
            }
        }
        bindings.assign(control, keys);
    }
    return bindings;
}

std::string format_key_label(const KeyName& key, const KeyLabels& labels) {
    if (const auto found = labels.find(key); found != labels.end() && !found->second.empty()) {
        return found->second;
    }
    if (const auto label = find_by_key(default_key_labels, key)) {
        return std::string{*label};
    }
    std::string label = capitalise_text(key);
    std::ranges::replace(label, '_', ' ');
    return label;
}

}  // namespace engine
