// Loads a compiled game into this process, and records in a WorkerState which of its functions is
// running. Once loaded, a module stays loaded.
#pragma once

#include <span>

#include "engine/console/config.hpp"
#include "engine/devtools/channel.hpp"
#include "engine/devtools/resource_pack.hpp"
#include "engine/devtools/worker_state.hpp"

namespace engine {

struct GameModule {
    ConsoleConfig config;
    std::uintptr_t base_address;
    std::span<const std::byte> static_memory;  // its variables with static storage duration
};

// Replaces sdk::resources with `pack`. `project` must outlive the result.
GameModule load_game_module(const GameProject& project, const std::filesystem::path& path,
                            ResourcePack pack);

// For a worker process: loads the game that WorkerProcess has sent, with a fault handler and a
// watchdog that leave the cause in the shared WorkerState.
GameModule receive_game(const GameProject& project, const Channel& channel);

// From now on, the stack is filled with `byte` before each call of the game, so that its
// uninitialised variables take that value.
void set_stack_fill(std::uint8_t byte);

}  // namespace engine
