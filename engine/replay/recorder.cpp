#include "engine/replay/recorder.hpp"

namespace engine {

void Recorder::record(const Run& run) {
    const int tick_limit = get_max_ticks(run.cartridge());
    if (!replay_.input.continues(run.held())) {
        // Counted with the longest number that it could come to hold.
        bytes_ += format_input_row(tick_limit, run.held()).size();
    }
    full_ = bytes_ > max_replay_bytes || run.tick() > tick_limit;
    if (!full_) {
        replay_.input.append(run.held());
        replay_.score = run.status().score;
    }
}

}  // namespace engine
