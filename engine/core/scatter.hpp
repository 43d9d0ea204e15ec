#pragma once

#include <cstdint>

namespace engine {

// A number in 0..count-1 that looks random but depends on its arguments alone. Decoration uses it
// (stars, sparks, shake), so drawing needs no state and never takes a number from the rules.
constexpr int scatter(int index, int salt, int count) {
    std::uint32_t bits = static_cast<std::uint32_t>(index) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(salt) * 0x85ebca6bU + 1U;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39U;
    return static_cast<int>((bits ^ (bits >> 15)) % static_cast<std::uint32_t>(count));
}

}  // namespace engine
