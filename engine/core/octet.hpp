// The canvas is fast because it works on eight pixels at a time: a pixel is a byte, so eight side
// by side fit in one 64-bit number. Nothing here depends on the machine's byte order.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "engine/core/palette.hpp"

namespace engine {

using Octet = std::uint64_t;
inline constexpr int octet_size = 8;

inline Octet load_octet(const Colour* pixels) {
    Octet octet = 0;
    std::memcpy(&octet, pixels, sizeof octet);
    return octet;
}

inline void store_octet(Colour* pixels, Octet octet) {
    std::memcpy(pixels, &octet, sizeof octet);
}

constexpr Octet octet_of(Colour colour) {
    return colour * Octet{0x0101010101010101};
}

// Sixteen pixels, in the vector type that g++, clang and Emscripten share.
using PixelVector [[gnu::vector_size(16)]] = Colour;
inline constexpr int vector_size = sizeof(PixelVector);

inline PixelVector load_vector(const Colour* pixels) {
    PixelVector vector;
    std::memcpy(&vector, pixels, sizeof vector);
    return vector;
}

inline void store_vector(Colour* pixels, PixelVector vector) {
    std::memcpy(pixels, &vector, sizeof vector);
}

// A mask has 0xff for each pixel to paint, and 0 for each pixel to keep.
inline void paint_vector(Colour* pixels, PixelVector colours, PixelVector mask) {
    store_vector(pixels, (load_vector(pixels) & ~mask) | (colours & mask));
}

// The mask of the first `count` pixels, from 0 to 16. Sixteen bytes can be read from it.
inline const Colour* get_leading_mask(int count) {
    static constexpr auto ramp = [] {
        std::array<Colour, 2 * vector_size> bytes{};
        std::fill_n(bytes.begin(), vector_size, 255);
        return bytes;
    }();
    return ramp.data() + vector_size - count;
}

}  // namespace engine
