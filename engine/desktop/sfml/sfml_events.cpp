#include "engine/desktop/sfml/sfml_events.hpp"

namespace engine {

void read_sfml_events(sf::Window& window, std::vector<WindowEvent>& events) {
    using sf::Event;
    using enum WindowEvent::Kind;
    const auto add_click = [&](WindowEvent::Kind kind, sf::Mouse::Button button, Point position) {
        if (button == sf::Mouse::Button::Left) {
            events.push_back({kind, "click", position});
        } else if (button == sf::Mouse::Button::Right) {
            events.push_back({kind, "right_click"});
        }
    };

#if SFML_VERSION_MAJOR >= 3
    window.handleEvents([&](const Event::Closed&) { events.push_back({closed}); },
                        [&](const Event::MouseButtonPressed& event) {
                            add_click(key_down, event.button, {event.position.x, event.position.y});
                        },
                        [&](const Event::MouseButtonReleased& event) {
                            add_click(key_up, event.button, {event.position.x, event.position.y});
                        });
#else
    for (Event event{}; window.pollEvent(event);) {
        switch (event.type) {
            case Event::Closed: events.push_back({closed}); break;
            case Event::MouseButtonPressed:
            case Event::MouseButtonReleased:
                add_click(event.type == Event::MouseButtonPressed ? key_down : key_up,
                          event.mouseButton.button, {event.mouseButton.x, event.mouseButton.y});
                break;
            default: break;
        }
    }
#endif
}

}  // namespace engine
