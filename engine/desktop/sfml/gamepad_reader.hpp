#pragma once

#include <map>
#include <vector>

#include "engine/console/gamepads.hpp"

namespace engine {

// Reads gamepads through SDL, whose mapping database gives the position of each button. A device
// with no mapping is not a gamepad, and is never opened.
class GamepadReader {
public:
    // If SDL cannot start, there are no gamepads.
    GamepadReader();
    GamepadReader(const GamepadReader&) = delete;
    GamepadReader& operator=(const GamepadReader&) = delete;
    ~GamepadReader();

    // Appends the key events since the previous call, and the labels of the gamepad last pressed.
    void read_events(std::vector<WindowEvent>& events);

private:
    void update_labels(int instance_id, std::vector<WindowEvent>& events);

    std::map<int, PadState> states_;  // by SDL's instance ID
    int labelled_instance_id_ = -1;
    Gamepads gamepads_;
};

}  // namespace engine
