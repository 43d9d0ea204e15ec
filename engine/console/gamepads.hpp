#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/console/keys.hpp"
#include "engine/core/geometry.hpp"

namespace engine {

struct PadState {
    Point stick{};  // the left stick, from -100 to 100, with y increasing downward
    std::array<int, pad_key_names.size()> buttons{};  // from 0 to 100, indexed as pad_key_names
};

// Converts the state of the connected gamepads into key events. All gamepads act as one, and
// disconnecting one releases its keys.
class Gamepads {
public:
    void update(std::span<const PadState> pads, std::vector<WindowEvent>& events);

private:
    std::vector<KeyName> held_keys_;
};

}  // namespace engine
