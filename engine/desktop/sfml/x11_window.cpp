// NativeWindow for X11. The window is created once, and fullscreen only changes its geometry, so it
// keeps its focus, its held keys and its monitor, and needs no video mode from RANDR.
#include <SDL.h>

#include <algorithm>
#include <span>
#include <utility>

#include "engine/desktop/sfml/native_window.hpp"
#include "engine/desktop/sfml/sfml_events.hpp"
#include "engine/desktop/sfml/versions.hpp"
// Xlib's macros must follow SFML's headers.
#include <X11/Xatom.h>
#include <X11/extensions/Xrandr.h>

#include "engine/desktop/sfml/x11_connection.hpp"
#include "engine/desktop/sfml/x11_keyboard.hpp"

namespace engine {
namespace {

class X11Window : public NativeWindow {
public:
    Point get_monitor_size() const override {
        const Rect monitor = list_monitors().front();
        return {monitor.w, monitor.h};
    }

    void open(sf::RenderWindow& window, Point size) override {
        window_ = &window;
        create_window(window, size);
        handle_ = get_native_handle(window);
        X11Connection::watch_window(handle_);
        XSelectInput(display_, handle_,
                     KeyPressMask | KeyReleaseMask | FocusChangeMask | StructureNotifyMask);
        keyboard_.load_layout(initial_events_);
    }

    void set_fullscreen(bool fullscreen) override {
        if (has_fullscreen_window_manager()) {
            request_fullscreen(fullscreen);
        } else {
            if (fullscreen) {
                windowed_bounds_ = get_bounds(handle_);
            }
            const Rect bounds = fullscreen ? find_monitor(windowed_bounds_) : windowed_bounds_;
            XMoveResizeWindow(display_, handle_, bounds.x, bounds.y, bounds.w, bounds.h);
            XRaiseWindow(display_, handle_);
        }
        XFlush(display_);
    }

    // SDL's video subsystem speaks both the X extension and the D-Bus service of Wayland desktops.
    // GamepadReader drains its events, and its destructor stops it.
    void set_screen_saver_inhibited(bool inhibited) override {
        if (!inhibited) {
            // SDL_EnableScreenSaver does nothing on a desktop that lacks the D-Bus service.
            if (SDL_WasInit(SDL_INIT_VIDEO) != 0) {
                SDL_QuitSubSystem(SDL_INIT_VIDEO);
            }
            return;
        }
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_VIDEO_X11_XRANDR, "0");  // Xlib prints a warning if it is missing
        SDL_SetHint(SDL_HINT_APP_NAME, window_class);
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) {
            SDL_DisableScreenSaver();
        }
    }

    void read_events(std::vector<WindowEvent>& events) override {
        // SFML's connection is read first, so that a click is never seen before the focus it gave.
        std::vector<WindowEvent> sfml_events;
        read_sfml_events(*window_, sfml_events);
        events.append_range(std::exchange(initial_events_, {}));
        while (XPending(display_) > 0) {
            XEvent event{};
            XNextEvent(display_, &event);
            if (event.type == DestroyNotify) {
                X11Connection::throw_window_destroyed();
            }
            keyboard_.handle_event(event, events);
        }
        events.append_range(sfml_events);
    }

    bool prepare_to_close() override { return X11Connection::prepare_to_close(); }

private:
    // In the coordinates of the root window.
    Rect get_bounds(::Window window) const {
        XWindowAttributes attributes{};
        XGetWindowAttributes(display_, window, &attributes);
        Rect bounds{0, 0, attributes.width, attributes.height};
        ::Window child = None;
        XTranslateCoordinates(display_, window, root_, 0, 0, &bounds.x, &bounds.y, &child);
        return bounds;
    }

    // The primary monitor is first. Without RANDR 1.5, the root window is the only monitor.
    std::vector<Rect> list_monitors() const {
        std::vector<Rect> monitors;
        int unused = 0;
        std::pair version{0, 0};
        if (XRRQueryExtension(display_, &unused, &unused) != 0 &&
            XRRQueryVersion(display_, &version.first, &version.second) != 0 &&
            version >= std::pair{1, 5}) {
            int count = 0;
            const XMemory<XRRMonitorInfo> infos{XRRGetMonitors(display_, root_, True, &count)};
            for (const XRRMonitorInfo& info : std::span(infos.get(), std::max(count, 0))) {
                monitors.insert(info.primary != 0 ? monitors.begin() : monitors.end(),
                                {info.x, info.y, info.width, info.height});
            }
        }
        return monitors.empty() ? std::vector{get_bounds(root_)} : monitors;
    }

    // The monitor that shows the largest part of `bounds`.
    Rect find_monitor(Rect bounds) const {
        return std::ranges::max(list_monitors(), {}, [bounds](Rect monitor) {
            const Rect overlap = overlap_of(monitor, bounds);
            return overlap.w * overlap.h;
        });
    }

    // _NET_SUPPORTED outlives a window manager that crashed, but its event selection does not.
    bool has_fullscreen_window_manager() const {
        XWindowAttributes root{};
        XGetWindowAttributes(display_, root_, &root);
        constexpr long max_atom_count = 4096;
        Atom type = None;
        int format = 0;
        unsigned long count = 0;
        unsigned long remaining_bytes = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display_, root_, connection_.get_atom("_NET_SUPPORTED"), 0,
                           max_atom_count, False, XA_ATOM, &type, &format, &count, &remaining_bytes,
                           &data);
        const XMemory<Atom> atoms{reinterpret_cast<Atom*>(data)};
        return (root.all_event_masks & SubstructureRedirectMask) != 0 &&
               std::ranges::contains(std::span{atoms.get(), count},
                                     connection_.get_atom("_NET_WM_STATE_FULLSCREEN"));
    }

    // The window manager chooses the monitor and restores the geometry, as EWMH specifies.
    void request_fullscreen(bool fullscreen) const {
        constexpr long source_is_application = 1;
        const auto state = static_cast<long>(connection_.get_atom("_NET_WM_STATE_FULLSCREEN"));
        XEvent event{};
        event.xclient.type = ClientMessage;
        event.xclient.window = handle_;
        event.xclient.message_type = connection_.get_atom("_NET_WM_STATE");
        event.xclient.format = 32;
        event.xclient.data = {.l = {fullscreen ? 1 : 0, state, 0, source_is_application, 0}};
        XSendEvent(display_, root_, False, SubstructureRedirectMask | SubstructureNotifyMask,
                   &event);
    }

    X11Connection connection_;
    Display* display_ = connection_.get_display();
    ::Window root_ = XDefaultRootWindow(display_);
    X11Keyboard keyboard_{display_};
    std::vector<WindowEvent> initial_events_;
    sf::RenderWindow* window_ = nullptr;
    ::Window handle_ = None;
    Rect windowed_bounds_{};
};

}  // namespace

std::unique_ptr<NativeWindow> connect_to_display() {
    return std::make_unique<X11Window>();
}

}  // namespace engine
