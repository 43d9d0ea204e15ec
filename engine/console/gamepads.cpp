#include "engine/console/gamepads.hpp"

#include <algorithm>

namespace engine {
namespace {

// Hysteresis, so that a stick or a trigger that rests near a threshold does not toggle its key.
constexpr int pad_press_threshold = 50;
constexpr int pad_release_threshold = 35;

}  // namespace

void Gamepads::update(std::span<const PadState> pads, std::vector<WindowEvent>& events) {
    std::vector<KeyName> keys;
    const auto add_if_pressed = [&](std::string_view key, int value) {
        const bool was_held = std::ranges::contains(held_keys_, key);
        if (value > (was_held ? pad_release_threshold : pad_press_threshold) &&
            !std::ranges::contains(keys, key)) {
            keys.emplace_back(key);
        }
    };
    for (const PadState& pad : pads) {
        add_if_pressed("pad_left", -pad.stick.x);
        add_if_pressed("pad_right", pad.stick.x);
        add_if_pressed("pad_up", -pad.stick.y);
        add_if_pressed("pad_down", pad.stick.y);
        for (std::size_t index = 0; index < pad.buttons.size(); ++index) {
            add_if_pressed(pad_key_names[index], pad.buttons[index]);
        }
    }

    for (const KeyName& key : held_keys_) {
        if (!std::ranges::contains(keys, key)) {
            events.push_back({WindowEvent::Kind::key_up, key});
        }
    }
    for (const KeyName& key : keys) {
        if (!std::ranges::contains(held_keys_, key)) {
            events.push_back({WindowEvent::Kind::key_down, key});
        }
    }
    held_keys_ = std::move(keys);
}

}  // namespace engine
