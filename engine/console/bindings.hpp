#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/console/keys.hpp"
#include "engine/core/input.hpp"

namespace engine {

// The first six are the game's buttons, in the same order. The rest are the console's.
enum class Control {
    left,
    right,
    up,
    down,
    action,
    hitbox,
    pause,
    boxes,
    mute,
    fullscreen,
    gif,
    screenshot
};
inline constexpr std::array<std::string_view, 12> control_names{
    "left",  "right", "up",   "down",       "action", "hitbox",
    "pause", "boxes", "mute", "fullscreen", "gif",    "screenshot"};
using ControlSet = EnumSet<Control>;

enum class InputMode {
    play,
    menu,    // arrows, Enter, Tab and their gamepad equivalents work whatever is bound
    capture  // keys mean nothing: one is about to be bound
};

class Bindings {
public:
    static Bindings make_default();

    // Escape and Start always pause, and cannot be bound to anything else.
    static bool is_reserved(const KeyName& key);

    std::optional<Control> find_control(const KeyName& key, InputMode mode) const;
    const std::vector<KeyName>& get_keys(Control control) const;

    // Gives the control these keys, and takes them from any other.
    void assign(Control control, const std::vector<KeyName>& keys);

    // The key replaces those of its own device. A control that loses its last key that way gets the
    // replaced ones in exchange.
    void rebind(Control control, const KeyName& key);

    // A key that works for the control on that device, as the screen names it. Empty if none.
    std::string get_label(Control control, bool on_pad, InputMode mode,
                          const KeyLabels& labels) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<std::vector<KeyName>, control_names.size()> keys_;
};

// The names that stored settings may contain: get_key_names(), and release 1.0's pad_0 to pad_31.
std::span<const std::string_view> get_stored_key_names();

// Replaces each pad_N with the button's position. Where N has no known position, its control gets
// those of its default gamepad buttons that are unbound.
Bindings migrate_pad_numbers(Bindings bindings);

// "Space", "Esc", "(A)"
std::string format_key_label(const KeyName& key, const KeyLabels& labels);

}  // namespace engine
