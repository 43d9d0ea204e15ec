#include "engine/replay/replay.hpp"

#include "engine/core/text.hpp"

namespace engine {

std::string format_input_row(int ticks, Buttons held) {
    std::string row = concat("  [", ticks);
    for (std::size_t i = 0; i < button_names.size(); ++i) {
        if (held.has(static_cast<Button>(i))) {
            row += concat(", \"", button_names[i], '"');
        }
    }
    return row + "],\n";
}

void advance_to_tick(Run& run, const InputLog& input, int tick) {
    input.for_each_tick(run.tick(), tick, [&](Buttons held) {
        run.step(held);
        return !run.is_over();
    });
}

Run play_back(const Replay& replay) {
    Run run{replay.setup};
    advance_to_tick(run, replay.input, replay.input.ticks());
    return run;
}

std::string describe_score_mismatch(int claimed, int played) {
    return concat("the score differs: the file says ", claimed, ", but playing it gives ", played);
}

}  // namespace engine
