// The ways in which candy-bot can play, and the loop that plays one run.
#pragma once

#include <array>
#include <string_view>

#include "engine/replay/replay.hpp"
#include "tools/candy-bot/bots/skill.hpp"

namespace candy_bot {

enum class Strategy {
    search,
    // Searches with a handicap, for Midnight only.
    bank_at_once,
    never_bank,
    never_duck,
    // Scripts that ignore the game. A well-tuned game defeats them quickly.
    idle,
    corner,
    laps,
    hold,
    pulse,
    mash
};

inline constexpr std::array<std::string_view, 10> strategy_names{
    "search", "bank-at-once", "never-bank", "never-duck", "idle",
    "corner", "laps",         "hold",       "pulse",      "mash"};

// A run that has not ended by then is stopped, because some games have no end.
inline constexpr int max_run_seconds = 6 * 60;

struct BotRun {
    engine::Replay replay;
    engine::Status status;
};

// Throws if `strategy` does not apply to the game.
void check_strategy(Strategy strategy, const engine::Cartridge& cartridge);

// The same arguments give the same run.
BotRun play_run(const engine::Setup& setup, const Skill& skill, Strategy strategy);

}  // namespace candy_bot
