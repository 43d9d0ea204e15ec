// Converts the events of SFML 2 and SFML 3 into WindowEvents.
#pragma once

#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>
#include <vector>

#include "engine/console/keys.hpp"

namespace engine {

// Appends the clicks, in window pixels, and a request to close. Keys and focus come from Xlib.
void read_sfml_events(sf::Window& window, std::vector<WindowEvent>& events);

}  // namespace engine
