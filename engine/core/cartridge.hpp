#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "engine/core/game.hpp"

namespace engine {

// The scores that earn bronze, silver, gold and platinum.
using Medals = std::array<int, 4>;

// What the start card says that each control does. One with empty text is left out.
struct ControlHints {
    std::string_view horizontal = "move";  // left and right
    std::string_view vertical = "move";    // up and down
    std::string_view action{};
};

// A game and what the console needs to know about it. It needs only the first three members, and
// the build of a learner's game supplies those.
struct Cartridge {
    std::string_view id{};  // in lower case: replays and the command line use it
    std::string_view title{};
    std::unique_ptr<AnyGame> (*make)(Context& context) = nullptr;  // make_game<MyGame>

    std::string_view hint{};  // how to play, in one line of the screen
    ControlHints controls{};
    bool up_is_action = false;  // the console records a press of up as a press of action
    int ticks_per_second = 30;
    const Resources* resources = &no_resources;
    ResourceName tune{};
    ResourceName demo{};  // a replay code, which the menu plays
    bool ranked = true;   // false for a game that has no end
    std::optional<Medals> medals{};

    bool is_ranked() const { return ranked; }

    // Null if it has none.
    const Resource* find_tune() const {
        return *tune.text != '\0' ? &resources->get(tune) : nullptr;
    }
    const Resource* find_demo() const {
        return *demo.text != '\0' ? &resources->get(demo) : nullptr;
    }
};

using Cartridges = std::span<const Cartridge>;

inline std::vector<std::string_view> list_cartridge_ids(Cartridges cartridges) {
    std::vector<std::string_view> ids;
    for (const Cartridge& cartridge : cartridges) {
        ids.push_back(cartridge.id);
    }
    return ids;
}

}  // namespace engine
