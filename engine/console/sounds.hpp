#pragma once

#include <string_view>
#include <vector>

#include "engine/replay/run.hpp"

namespace engine {

struct Sound {
    std::string_view name;  // of a file in res/console/sounds, without .txt
    int semitones = 0;
    const Resource* own = nullptr;  // a game's own sound, in place of `name`

    std::string_view notes() const;
};

// Appends the sounds of the run's latest tick.
void append_run_sounds(const Run& run, std::vector<Sound>& sounds);

}  // namespace engine
