#pragma once

#include "engine/core/cartridge.hpp"

namespace engine {

inline constexpr int medal_width = 7;

inline constexpr std::array<std::string_view, 4> medal_names{"bronze", "silver", "gold",
                                                             "platinum"};

// An index into medal_names.
std::optional<std::size_t> find_medal(const Cartridge& cartridge, int points);

void draw_medal(Canvas& canvas, std::size_t medal, Point corner, int zoom = 1);

}  // namespace engine
