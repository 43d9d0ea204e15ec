// The worker process of `check`. It plays each run several times, in ways that give the same result
// only if the game object holds all the state.
//
//     parent to worker   "play" and a seed
//     worker to parent   any number of "finding" and a RunFinding; then "played" and the tick count
#pragma once

#include "engine/devtools/project.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

struct RunFinding {
    enum class Kind {
        second_play_differs,
        rewind_differs,
        draw_changes_state,
        static_changes,
        phantom_hit
    };

    Kind kind;
    int tick;
    std::uintptr_t offset = 0;  // of the changed byte in the module, for static_changes
};

// The first `tick_count` ticks of random input for `seed`.
Replay make_random_replay(const Cartridge& cartridge, std::uint32_t seed, int tick_count);

void run_check_worker(const GameProject& project);

}  // namespace engine
