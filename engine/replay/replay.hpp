// One format serves hand-typed scripts, recorded runs and high scores. See docs/replays.md.
#pragma once

#include <optional>
#include <string>

#include "engine/replay/date.hpp"
#include "engine/replay/input_log.hpp"
#include "engine/replay/run.hpp"

namespace engine {

inline constexpr int replay_format = 1;
inline constexpr std::size_t max_replay_bytes = 8 << 20;
inline constexpr int max_replay_hours = 24;

inline int get_max_ticks(const Cartridge& cartridge) {
    return max_replay_hours * 60 * 60 * cartridge.ticks_per_second;
}

struct Replay {
    Setup setup;
    InputLog input{};
    std::optional<int> score{};
    std::optional<Date> date{};
    bool ranked = true;  // false if the run may not enter a score table
};

// One row of the file's `input`.
std::string format_input_row(int ticks, Buttons held);

// Steps `run` through `input` until `tick`, the end of the input or the end of the game.
void advance_to_tick(Run& run, const InputLog& input, int tick);

// The run as it stands when the input or the game ends.
Run play_back(const Replay& replay);

// The message for a replay whose `claimed` score is not the `played` one.
std::string describe_score_mismatch(int claimed, int played);

}  // namespace engine
