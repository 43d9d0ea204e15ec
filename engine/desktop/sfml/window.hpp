#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/console/keys.hpp"
#include "engine/console/viewport.hpp"
#include "engine/core/canvas.hpp"

namespace engine {

struct WindowStyle {
    std::string title;
    bool fullscreen = false;
    Scaling scaling = Scaling::whole;
    bool inhibit_screen_saver = false;
};

// Any member of Window throws this if the display server exits or another program destroys the
// window. Only the destructor may be called afterwards, and the process exits with status 1.
class DisplayLost : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Shows a canvas as one texture, and reports keys, gamepads and focus. Only the constructor takes
// the focus, and only a change of WindowStyle::fullscreen moves the window.
class Window {
public:
    // Without `scale`, the size suits the monitor. Throws if there is no display.
    Window(const WindowStyle& style, std::optional<int> scale, const Canvas& icon);
    ~Window();

    // Sleeps until `deadline`, and returns the events since the previous call.
    std::vector<WindowEvent> wait_until(std::chrono::steady_clock::time_point deadline);

    // Does not repaint if the window already shows this frame.
    void show(const Canvas& canvas, const Palette& palette, const WindowStyle& style);

    // `text` is UTF-8. Other programs can paste it while wait_until() is being called.
    void copy_text(const std::string& text);

private:
    class Implementation;  // hides SFML's headers
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace engine
