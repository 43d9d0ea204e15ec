// Uses is_hit and the canvas with no window, and so with no SFML.
#include <iostream>

#include "engine/core/canvas.hpp"
#include "engine/core/collision.hpp"

int main() {
    const engine::Rect boy{0, 0, 8, 8};
    const engine::Rect candy{6, 2, 8, 8};
    std::cout << "full: " << (is_hit(boy, candy) ? "hit" : "no hit") << '\n';
    std::cout << "shrunken: " << (is_hit(boy, candy, 2) ? "hit" : "no hit") << '\n';

    engine::Canvas canvas{26, 10};
    canvas.outline(boy, engine::colour::white);
    canvas.outline(candy, engine::colour::white);
    canvas.text("Hi!", 16, 2, engine::colour::white);
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            std::cout << (canvas.at(x, y) == engine::colour::white ? '#' : ' ');
        }
        std::cout << '\n';
    }
}
