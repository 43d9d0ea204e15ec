// The window operations that depend on the window system. x11_window.cpp implements them with
// Xlib, whose macros this header keeps out of other files.
#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <memory>
#include <vector>

#include "engine/console/keys.hpp"

namespace engine {

class NativeWindow {
public:
    virtual ~NativeWindow() = default;

    // The size of the primary monitor, in pixels.
    virtual Point get_monitor_size() const = 0;

    // Opens `window`. It must outlive every later call.
    virtual void open(sf::RenderWindow& window, Point size) = 0;

    // May reset the window's title, icon and cursor.
    virtual void set_fullscreen(bool fullscreen) = 0;

    virtual void set_screen_saver_inhibited(bool inhibited) = 0;

    // Appends the pending events. Click positions are in window pixels.
    virtual void read_events(std::vector<WindowEvent>& events) = 0;

    // Call before destroying any SFML object. Returns false if DisplayLost has been thrown: their
    // destructors would then use a broken connection, so they must not run.
    virtual bool prepare_to_close() = 0;
};

// Call before constructing any SFML object: this throws if there is no display, where SFML aborts.
std::unique_ptr<NativeWindow> connect_to_display();

}  // namespace engine
