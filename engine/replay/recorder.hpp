#pragma once

#include "engine/replay/replay.hpp"

namespace engine {

// Records a run as it is played. It stops at the limits of the format, so that we never write
// a file that we would refuse to read.
class Recorder {
public:
    explicit Recorder(const Setup& setup) : replay_{.setup = setup, .score = 0} {}

    // Call after each tick.
    void record(const Run& run);

    const Replay& replay() const { return replay_; }
    bool is_full() const { return full_; }

private:
    static constexpr std::size_t header_allowance = 512;

    Replay replay_;
    std::size_t bytes_ = header_allowance;
    bool full_ = false;
};

}  // namespace engine
