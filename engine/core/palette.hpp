#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace engine {

using Colour = std::uint8_t;  // an index into the palette
using Rgb = std::uint32_t;    // 0xRRGGBB

namespace colour {
enum : Colour {
    black,
    navy,
    purple,
    teal,
    brown,
    blue,
    sky,
    white,
    red,
    orange,
    yellow,
    mint,
    cornflower,
    grey,
    pink,
    peach,
    transparent = 255  // only in sheets and sprites, never on screen
};
}  // namespace colour

// Pyxel's sixteen, so that sheets drawn with its editor look right.
inline constexpr std::array<Rgb, 16> fixed_colours{
    0x000000, 0x2b335f, 0x7e2072, 0x19959c, 0x8b4852, 0x395c98, 0xa9c1ff, 0xeeeeee,
    0xd4186c, 0xd38441, 0xe9c35b, 0x70c6a9, 0x7696de, 0xa3a3a3, 0xff9798, 0xedc7b0};

// The sixteen fixed colours, followed by those that a user's sheet brings.
class Palette {
public:
    // Adds the colour if it is new. Throws when all 255 indices are in use.
    Colour index_of(Rgb rgb);

    const std::vector<Rgb>& colours() const { return colours_; }

private:
    std::vector<Rgb> colours_{fixed_colours.begin(), fixed_colours.end()};
};

// Red, green, blue and an opaque alpha: the order that textures and image files use.
constexpr std::array<std::uint8_t, 4> bytes_of(Rgb rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

}  // namespace engine
