// Joins a game to the console, in the same way for every host.
#pragma once

#include <stdexcept>

#include "engine/console/config.hpp"
#include "engine/sdk/candy_hunt.hpp"

// Defined in entry.cpp. The name is unmangled so that a worker process can look it up.
extern "C" void read_game_cartridge(engine::Cartridge& cartridge);

namespace engine::sdk {

inline constexpr int max_ticks_per_second = 240;

// Both come from the name of the game's directory.
struct GameNames {
    std::string_view id;
    std::string_view default_title;
};

// Defined with `resources`, in the source file that `candy-hunt` generates.
extern const GameNames game_names;

// Fills in the members of `cartridge` that a game leaves out. It must outlive the result.
inline ConsoleConfig make_game_config(Cartridge& cartridge, GameNames names) {
    cartridge.id = names.id;
    cartridge.title = cartridge.title.empty() ? names.default_title : cartridge.title;
    cartridge.resources = &resources;
    if (cartridge.ticks_per_second < 1 || cartridge.ticks_per_second > max_ticks_per_second) {
        throw std::runtime_error{concat("ticks_per_second is ", cartridge.ticks_per_second,
                                        ", but must be from 1 to ", max_ticks_per_second)};
    }
    // These throw if a name is mistyped.
    cartridge.find_tune();
    cartridge.find_demo();
    return {.id = names.id,
            .title = cartridge.title,
            .cartridges = {&cartridge, 1},
            .storage_prefix = "candy-hunt-games/",
            .has_frozen_rules = false};
}

// For a program that is linked with its game.
inline ConsoleConfig make_linked_game_config() {
    static Cartridge cartridge;
    read_game_cartridge(cartridge);
    return make_game_config(cartridge, game_names);
}

}  // namespace engine::sdk
