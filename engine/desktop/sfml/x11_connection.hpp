#pragma once

#include <X11/Xlib.h>

#include <memory>

namespace engine {

// Owns memory that Xlib allocated.
template <class Value>
using XMemory = std::unique_ptr<Value, decltype([](void* memory) { XFree(memory); })>;

// A connection to the X server, separate from SFML's. It replaces Xlib's error handlers, which are
// global and exit the process, with handlers that throw DisplayLost.
class X11Connection {
public:
    // Throws if there is no display, or if it has no OpenGL.
    X11Connection();
    X11Connection(const X11Connection&) = delete;
    X11Connection& operator=(const X11Connection&) = delete;
    ~X11Connection();

    Display* get_display() const { return display_; }
    Atom get_atom(const char* name) const { return XInternAtom(display_, name, False); }

    // From now on, a request that fails because `window` no longer exists throws DisplayLost.
    static void watch_window(::Window window);
    [[noreturn]] static void throw_window_destroyed();

    // Stops the handlers from throwing, which destructors require. Returns false if one has thrown.
    static bool prepare_to_close();

private:
    Display* display_;
};

}  // namespace engine
