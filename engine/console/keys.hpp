// Keys, mouse buttons and gamepad buttons all go by name: "a", "space", "click", "pad_south".
// A character key is named after the character at its position on a US keyboard.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

using KeyName = std::string;

// Gamepad buttons by position, in the order of the W3C standard gamepad mapping.
inline constexpr auto pad_key_names = std::to_array<std::string_view>(
    {"pad_south", "pad_east", "pad_west", "pad_north", "pad_left_shoulder", "pad_right_shoulder",
     "pad_left_trigger", "pad_right_trigger", "pad_back", "pad_start", "pad_left_stick",
     "pad_right_stick", "pad_up", "pad_down", "pad_left", "pad_right", "pad_guide"});

// The text printed on the keys of the user's devices: "w" is "Z" on an AZERTY keyboard. A key that
// is absent or has an empty label gets its label on a US keyboard or an Xbox gamepad.
using KeyLabels = std::map<KeyName, std::string>;

std::span<const std::string_view> get_key_names();

inline bool is_pad_key(std::string_view key) {
    return key.starts_with("pad_");
}

// What a window reports.
struct WindowEvent {
    enum class Kind { key_down, key_up, focus_lost, focus_gained, closed, key_label };

    Kind kind;
    KeyName key{};
    Point position{};     // of a click, in the canvas's pixels
    std::string label{};  // for key_label: the new entry of `key` in KeyLabels

    friend bool operator==(const WindowEvent&, const WindowEvent&) = default;
};

// Appends a keyboard event, unless its key has no name. Enter with Alt is a tap of "alt_enter".
void append_key_event(const WindowEvent& event, bool is_alt_held, std::vector<WindowEvent>& events);

struct KeyState {
    std::vector<KeyName> held;
    std::vector<KeyName> pressed;  // went down on this tick
};

// Turns key events, which come at any time, into the keys held on each tick. A key changes at most
// once a tick and later changes stay queued, so a tap between two ticks still counts for one.
class KeyLatch {
public:
    void press(const KeyName& key) { pending_changes_.push_back({key, true}); }
    void release(const KeyName& key) { pending_changes_.push_back({key, false}); }

    // For when the window loses focus, and so receives no releases.
    void release_all();

    // The key counts as up until it is pressed again.
    void forget(const KeyName& key) { std::erase(held_keys_, key); }

    KeyState next_tick();

private:
    struct Change {
        KeyName key;
        bool down;
    };

    std::deque<Change> pending_changes_;
    std::vector<KeyName> held_keys_;
};

}  // namespace engine
