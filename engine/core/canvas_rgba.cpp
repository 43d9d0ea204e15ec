// Converts a canvas to the pixels that a texture takes.
#include <bit>
#include <cassert>

#include "engine/core/canvas.hpp"

namespace engine {

// Most of a frame is flat colour. So every block of pixels is first filled with its first colour,
// and those that are not flat are redone. A branch for each block would often be mispredicted.
void Canvas::to_rgba(const Palette& palette, std::span<std::uint8_t> rgba) const {
    using RgbaVector [[gnu::vector_size(16)]] = std::uint32_t;
    constexpr std::size_t batch_size = 256;

    const Colour* const source = pixels().data();
    std::uint8_t* const target = rgba.data();
    const std::size_t pixel_count = pixels().size();
    assert(rgba.size() == 4 * pixel_count);
    std::array<std::uint32_t, 256> table{};
    std::ranges::transform(palette.colours(), table.begin(),
                           [](Rgb rgb) { return std::bit_cast<std::uint32_t>(bytes_of(rgb)); });

    const std::size_t blocks_end = pixel_count - pixel_count % vector_size;
    std::size_t index = 0;
    while (index < blocks_end) {
        std::array<std::size_t, batch_size> mixed_blocks;
        std::size_t mixed_count = 0;
        for (const std::size_t end = std::min(index + batch_size * vector_size, blocks_end);
             index < end; index += vector_size) {
            const RgbaVector colours = RgbaVector{} + table[source[index]];
            const Octet flat = octet_of(source[index]);
            const Octet differences = (load_octet(source + index) ^ flat) |
                                      (load_octet(source + index + octet_size) ^ flat);
#pragma GCC unroll 4
            for (std::size_t x = 0; x < vector_size; x += 4) {
                std::memcpy(target + 4 * (index + x), &colours, sizeof colours);
            }
            mixed_blocks[mixed_count] = index;
            mixed_count += differences != 0 ? 1 : 0;
        }
        for (const std::size_t start : std::span{mixed_blocks}.first(mixed_count)) {
#pragma GCC unroll 4
            for (std::size_t x = start; x < start + vector_size; x += 4) {
                const RgbaVector colours{table[source[x]], table[source[x + 1]],
                                         table[source[x + 2]], table[source[x + 3]]};
                std::memcpy(target + 4 * x, &colours, sizeof colours);
            }
        }
    }
    for (; index < pixel_count; ++index) {
        std::memcpy(target + 4 * index, &table[source[index]], 4);
    }
}

}  // namespace engine
