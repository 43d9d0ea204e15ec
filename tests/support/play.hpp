// Input for games, and ways to read what a canvas shows.
#pragma once

#include <string>

#include "engine/formats/replay_file.hpp"
#include "game/cartridges.hpp"

namespace test {

const engine::Cartridge* get_cartridge(std::string_view id);

// Buttons that change every few ticks. The hitbox button is among them only if it `toggles`.
engine::Replay make_random_replay(const engine::Cartridge& cartridge, std::uint32_t seed, int ticks,
                                  bool toggles = false);

engine::Replay read_golden_replay(const std::string& name);
engine::Replay read_demo(std::string_view id);  // from res/demos
std::string make_trace(const engine::Replay& replay);

// The top-left corner of the first occurrence of `text`, in any one colour.
std::optional<engine::Point> find_text(const engine::Canvas& canvas, std::string_view text);
bool shows(const engine::Canvas& canvas, std::string_view text);

// Whether every opaque pixel of the sprite is there.
bool shows(const engine::Canvas& canvas, const engine::Sprite& sprite, engine::Point corner,
           engine::Flip flip = engine::Flip::none);

}  // namespace test
