#pragma once

#include <map>
#include <vector>

#include "engine/console/keys.hpp"
// Xlib's macros must follow the engine's headers.
#include <X11/Xlib.h>

namespace engine {

// Names keys through the XKB extension. SFML 2.5 reports only the symbol of a key, and later
// versions only its position, but both matter: character keys go by position, so that WASD keeps
// its shape, and other keys go by symbol, so that remapping Caps Lock to Escape works.
class X11Keyboard {
public:
    explicit X11Keyboard(Display* display);

    // Handles key, focus and layout events, and ignores the others.
    void handle_event(const XEvent& event, std::vector<WindowEvent>& events);

    // Reads the current layout, and appends a key_label event for each label that has changed.
    void load_layout(std::vector<WindowEvent>& events);

private:
    Display* display_;
    int xkb_event_type_ = 0;
    std::map<unsigned, KeyName> names_;      // by key code
    std::map<unsigned, KeyName> held_keys_;  // by key code, named as when they were pressed
    KeyLabels labels_;
};

}  // namespace engine
