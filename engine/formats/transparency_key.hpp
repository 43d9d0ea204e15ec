// The key says what is transparent in a sprite sheet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/palette.hpp"

namespace engine {

struct TransparencyKey {
    enum class Kind { alpha, colour, index };

    Kind kind;
    std::uint32_t value = 0;  // the Rgb, or the palette index

    friend bool operator==(TransparencyKey, TransparencyKey) = default;
};

// "alpha", RRGGBB, or an index of one to three digits, in any letter case.
std::optional<TransparencyKey> parse_transparency_key(std::string_view text);

// As it is typed after --key.
std::string format_transparency_key(TransparencyKey key);

// A 32-bit hex number, optionally after # or 0x. As in Pyxel, the top byte is ignored.
std::optional<Rgb> parse_hex_colour(std::string_view text);

}  // namespace engine
