// The least that any SFML game does: it shows one 160x120 texture at a steady rate, loops one
// sound, and reads gamepads by position. It runs until it is killed.
#include <SDL.h>

#include <SFML/Graphics/Sprite.hpp>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "engine/desktop/sfml/versions.hpp"

using namespace engine;

int main(int argc, char** argv) {
    const int rate = argc == 3 ? static_cast<int>(std::strtol(argv[1], nullptr, 10)) : 0;
    const int scale = argc == 3 ? static_cast<int>(std::strtol(argv[2], nullptr, 10)) : 0;
    if (rate < 1 || scale < 1) {
        std::fputs("usage: minimal-sfml FRAMES_PER_SECOND SCALE\n", stderr);
        return 1;
    }

    sf::RenderWindow window;
    create_window(window, {screen_width * scale, screen_height * scale});
    window.setTitle("Minimal");
    sf::Texture texture;
    if (!resize_to_screen(texture)) {
        return 1;
    }
    sf::Sprite screen{texture};
    screen.setScale(sf::Vector2f{sf::Vector2i{scale, scale}});
    const std::vector<std::uint8_t> grey(4 * screen_width * screen_height, 0x80);
    const auto show = [&] {
        texture.update(grey.data());
        window.draw(screen, sf::BlendNone);
        window.display();
    };
    show();

    sf::SoundBuffer buffer;
    if (!load_samples(buffer, std::vector<std::int16_t>(sample_rate))) {
        return 1;
    }
    sf::Sound sound{buffer};
    enable_looping(sound);
    sound.play();

    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);

    for (auto deadline = std::chrono::steady_clock::now();;) {
        deadline += std::chrono::nanoseconds{1'000'000'000 / rate};
        std::this_thread::sleep_until(deadline);
        while (discard_event(window)) {
        }
        for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) {
                SDL_GameControllerOpen(event.cdevice.which);
            }
        }
        show();
    }
}
