#pragma once

#include "engine/replay/run.hpp"

namespace test {

// Counts the pixels of the player and the hazards where `frame` differs from the game's own frame.
inline int count_hidden_pixels(const engine::Run& run, const engine::Canvas& frame) {
    using namespace engine;
    Canvas game_frame;
    run.draw(game_frame, get_default_skin());
    const Scene scene{&get_default_skin(), run.game().view()};
    int count = 0;
    for (const Body& body : run.bodies()) {
        if (body.role == Role::player || body.role == Role::hazard) {
            for_each_pixel(overlap_of(scene.get_area(body), whole_screen), [&](Point at) {
                if (frame.at(at.x, at.y) != game_frame.at(at.x, at.y) && scene.covers(body, at)) {
                    ++count;
                }
            });
        }
    }
    return count;
}

}  // namespace test
