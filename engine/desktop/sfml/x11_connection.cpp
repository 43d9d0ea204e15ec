#include "engine/desktop/sfml/window.hpp"
#include "engine/desktop/terminal.hpp"
// Xlib's macros must follow the engine's headers.
#include <X11/Xproto.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "engine/desktop/sfml/x11_connection.hpp"

namespace engine {
namespace {

enum class ConnectionState { connected, lost, closing };

// Xlib passes no context to its error handlers.
ConnectionState connection_state = ConnectionState::connected;
::Window watched_window = None;

[[noreturn]] void exit_without_cleanup() {
    std::fflush(nullptr);
    std::_Exit(EXIT_FAILURE);
}

// The exception unwinds through Xlib and OpenGL, and leaves them unusable. Exit handlers run in
// reverse order, so the one registered here ends the process before theirs or SFML's can run.
[[noreturn]] void throw_display_lost(const char* cause) {
    // Unwinding SFML's constructors would close the display from inside Xlib. No run exists yet.
    if (watched_window == None) {
        print_message(program_invocation_short_name, cause);
        exit_without_cleanup();
    }
    connection_state = ConnectionState::lost;
    std::atexit(exit_without_cleanup);
    throw DisplayLost{cause};
}

// Xlib exits the process if this returns.
int handle_io_error(Display* /*display*/) {
    if (connection_state != ConnectionState::connected) {
        exit_without_cleanup();
    }
    throw_display_lost("the connection to the display was lost");
}

// Errors that do not concern the window are harmless races, such as a reply to a clipboard client
// that has exited.
int handle_request_error(Display* /*display*/, XErrorEvent* error) {
    if (connection_state != ConnectionState::connected) {
        return 0;
    }
    // SFML would wait forever for a window whose creation failed.
    if (watched_window == None && error->request_code == X_CreateWindow) {
        throw_display_lost("the display refused an OpenGL window (is an OpenGL driver installed?)");
    }
    if (watched_window != None && error->resourceid == watched_window &&
        (error->error_code == BadWindow || error->error_code == BadDrawable)) {
        X11Connection::throw_window_destroyed();
    }
    return 0;
}

}  // namespace

X11Connection::X11Connection() : display_{XOpenDisplay(nullptr)} {
    if (display_ == nullptr) {
        throw std::runtime_error{"there is no display to open a window on (is DISPLAY set?)"};
    }
    if (int unused = 0; XQueryExtension(display_, "GLX", &unused, &unused, &unused) == 0) {
        XCloseDisplay(display_);
        throw std::runtime_error{"the display has no OpenGL, which the window needs"};
    }
    connection_state = ConnectionState::connected;
    XSetErrorHandler(handle_request_error);
    XSetIOErrorHandler(handle_io_error);
}

X11Connection::~X11Connection() {
    if (prepare_to_close()) {
        XCloseDisplay(display_);
    }
}

void X11Connection::watch_window(::Window window) {
    watched_window = window;
}

void X11Connection::throw_window_destroyed() {
    throw_display_lost("the window was destroyed");
}

bool X11Connection::prepare_to_close() {
    if (connection_state == ConnectionState::connected) {
        connection_state = ConnectionState::closing;
    }
    return connection_state == ConnectionState::closing;
}

}  // namespace engine
