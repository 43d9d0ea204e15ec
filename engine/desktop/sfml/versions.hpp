// The window and sound calls that SFML 2 and SFML 3 spell differently.
#pragma once

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Event.hpp>
#include <cstdint>
#include <vector>

#include "engine/console/synth.hpp"
#include "engine/core/geometry.hpp"

namespace engine {

// SFML uses a window's initial title as its X11 class, which identifies the desktop entry.
inline constexpr const char* window_class = "candy-hunt";

#if SFML_VERSION_MAJOR >= 3
inline void create_window(sf::RenderWindow& window, Point size) {
    const sf::VideoMode mode{sf::Vector2u{sf::Vector2i{size.x, size.y}}};
    window.create(mode, window_class);
}

inline sf::WindowHandle get_native_handle(const sf::Window& window) {
    return window.getNativeHandle();
}

inline void set_icon(sf::Window& window, unsigned side, const std::uint8_t* rgba) {
    window.setIcon({side, side}, rgba);
}

inline bool discard_event(sf::Window& window) {
    return window.pollEvent().has_value();
}

inline bool resize_to_screen(sf::Texture& texture) {
    return texture.resize({screen_width, screen_height});
}

inline bool load_samples(sf::SoundBuffer& buffer, const std::vector<std::int16_t>& samples) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate,
                                  {sf::SoundChannel::Mono});
}

inline void enable_looping(sf::Sound& sound) {
    sound.setLooping(true);
}
#else
inline void create_window(sf::RenderWindow& window, Point size) {
    const sf::VideoMode mode(size.x, size.y);
    window.create(mode, window_class);
}

inline sf::WindowHandle get_native_handle(const sf::Window& window) {
    return window.getSystemHandle();
}

inline void set_icon(sf::Window& window, unsigned side, const std::uint8_t* rgba) {
    window.setIcon(side, side, rgba);
}

inline bool discard_event(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event);
}

inline bool resize_to_screen(sf::Texture& texture) {
    return texture.create(screen_width, screen_height);
}

inline bool load_samples(sf::SoundBuffer& buffer, const std::vector<std::int16_t>& samples) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
}

inline void enable_looping(sf::Sound& sound) {
    sound.setLoop(true);
}
#endif

}  // namespace engine
