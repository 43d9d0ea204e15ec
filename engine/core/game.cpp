#include "engine/core/game.hpp"

namespace engine {

void AnyGame::list_drawn_bodies(std::vector<Body>& bodies) const {
    const auto first_index = std::ssize(bodies);
    const Scene scene{&get_default_skin(), view(), &bodies};
    thread_local Canvas canvas;
    canvas.clip({});
    canvas.set_scene(&scene);
    draw(canvas);
    canvas.set_scene(nullptr);

    const auto first = bodies.begin() + first_index;
    const auto player = std::ranges::find(first, bodies.end(), Role::player, &Body::role);
    if (player != bodies.end()) {
        std::rotate(first, player, player + 1);
    }
}

}  // namespace engine
