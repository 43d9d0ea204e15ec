#include "engine/desktop/sfml/window.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <ostream>
#include <thread>
#include <tuple>
#include <utility>

#include "engine/desktop/sfml/gamepad_reader.hpp"
#include "engine/desktop/sfml/native_window.hpp"
#include "engine/desktop/sfml/versions.hpp"

namespace engine {
namespace {

constexpr int max_default_scale = 6;

// SFML does not report that a covered window needs repainting.
constexpr std::chrono::seconds repaint_interval{2};

// Gamepad input does not reset the desktop's idle timer, so it inhibits the screen saver this long.
constexpr std::chrono::seconds gamepad_idle_timeout{30};

int choose_default_scale(Point monitor_size) {
    const Point max_size{monitor_size.x * 4 / 5, monitor_size.y * 4 / 5};
    return std::clamp(std::min(max_size.x / screen_width, max_size.y / screen_height), 1,
                      max_default_scale);
}

}  // namespace

class Window::Implementation {
public:
    using Clock = std::chrono::steady_clock;

    Implementation(const WindowStyle& style, std::optional<int> scale, Canvas icon)
        : icon_{std::move(icon)} {
        if (!scale) {
            scale = choose_default_scale(native_->get_monitor_size());
        }
        native_->open(window_, {screen_width * *scale, screen_height * *scale});
        decorate();
        set_style(style);
        if (!resize_to_screen(texture_)) {
            throw std::runtime_error{"the display's OpenGL cannot make a texture"};
        }
    }

    std::vector<WindowEvent> wait_until(Clock::time_point deadline) {
        // Not in the constructor, so that scanning the devices does not delay the first frame.
        if (!gamepad_reader_) {
            gamepad_reader_.emplace();
        }
        std::this_thread::sleep_until(deadline);

        std::vector<WindowEvent> events;
        native_->read_events(events);
        if (std::ranges::contains(events, WindowEvent{WindowEvent::Kind::focus_gained})) {
            repaint_time_ = {};
            // The click that focuses the window is not input to the game.
            std::erase_if(events, [](const WindowEvent& event) {
                return event.kind == WindowEvent::Kind::key_down && event.key.ends_with("click");
            });
        }
        for (WindowEvent& event : events) {
            if (event.key == "click") {
                event.position = to_screen_pixel(event.position, get_viewport());
            }
        }

        const std::size_t window_event_count = events.size();
        gamepad_reader_->read_events(events);
        if (events.size() > window_event_count) {
            gamepad_idle_time_ = Clock::now() + gamepad_idle_timeout;
        }
        const bool inhibited = style_.inhibit_screen_saver || Clock::now() < gamepad_idle_time_;
        if (std::exchange(screen_saver_inhibited_, inhibited) != inhibited) {
            native_->set_screen_saver_inhibited(inhibited);
        }
        return events;
    }

    void show(const Canvas& canvas, const Palette& palette, const WindowStyle& style) {
        set_style(style);
        if (canvas != shown_canvas_ || palette.colours() != shown_colours_) {
            shown_canvas_ = canvas;
            shown_colours_ = palette.colours();
            canvas.to_rgba(palette, rgba_);
            texture_.update(rgba_.data());
            repaint_time_ = {};
        }
        if (Clock::now() >= repaint_time_ || window_.getSize() != painted_size_) {
            paint();
        }
    }

    bool prepare_to_close() { return native_->prepare_to_close(); }

private:
    void decorate() {
        window_.setKeyRepeatEnabled(false);
        window_.setMouseCursorVisible(!style_.fullscreen);
        std::vector<std::uint8_t> rgba(4 * icon_.pixels().size());
        icon_.to_rgba(Palette{}, rgba);
        set_icon(window_, icon_.width(), rgba.data());
    }

    void set_style(const WindowStyle& style) {
        const WindowStyle previous = std::exchange(style_, style);
        const bool mode_changed = style.fullscreen != previous.fullscreen;
        if (mode_changed) {
            native_->set_fullscreen(style.fullscreen);
            decorate();
        }
        if (mode_changed || style.title != previous.title) {
            window_.setTitle(sf::String::fromUtf8(style.title.begin(), style.title.end()));
        }
        if (mode_changed || style.scaling != previous.scaling) {
            repaint_time_ = {};
        }
    }

    Rect get_viewport() const {
        const sf::Vector2i size{window_.getSize()};
        return compute_viewport(size.x, size.y, style_.scaling);
    }

    void paint() {
        painted_size_ = window_.getSize();
        repaint_time_ = Clock::now() + repaint_interval;
        const sf::Vector2i size{painted_size_};
        const Rect viewport = get_viewport();
        const sf::Vector2f extent{sf::Vector2i{viewport.w, viewport.h}};
        window_.setView(sf::View{sf::Vector2f{size} / 2.F, sf::Vector2f{size}});
        if (viewport.w != size.x || viewport.h != size.y) {
            window_.clear();
        }
        sf::Sprite screen{texture_};
        screen.setPosition(sf::Vector2f{sf::Vector2i{viewport.x, viewport.y}});
        screen.setScale({extent.x / screen_width, extent.y / screen_height});
        window_.draw(screen, sf::BlendNone);
        window_.display();
    }

    std::unique_ptr<NativeWindow> native_ = connect_to_display();
    sf::RenderWindow window_;
    sf::Texture texture_;
    WindowStyle style_;
    Canvas icon_;

    Canvas shown_canvas_{0, 0};
    std::vector<Rgb> shown_colours_;
    std::vector<std::uint8_t> rgba_ = std::vector<std::uint8_t>(4 * screen_width * screen_height);
    sf::Vector2u painted_size_;
    Clock::time_point repaint_time_;

    std::optional<GamepadReader> gamepad_reader_;
    Clock::time_point gamepad_idle_time_;
    bool screen_saver_inhibited_ = false;
};

Window::Window(const WindowStyle& style, std::optional<int> scale, const Canvas& icon) {
    // SFML's warnings, such as the one about vertical sync, are of no use to a player.
    sf::err().rdbuf(nullptr);
    implementation_ = std::make_unique<Implementation>(style, scale, icon);
}

Window::~Window() {
    if (!implementation_->prepare_to_close()) {
        std::ignore = implementation_.release();
    }
}

std::vector<WindowEvent> Window::wait_until(std::chrono::steady_clock::time_point deadline) {
    return implementation_->wait_until(deadline);
}

void Window::show(const Canvas& canvas, const Palette& palette, const WindowStyle& style) {
    implementation_->show(canvas, palette, style);
}

// A member, because SFML's clipboard aborts without a display and is served by a window's events.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
void Window::copy_text(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace engine
