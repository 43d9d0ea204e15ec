// Encodes GIF and Aseprite files byte by byte, independently of the readers and their libraries.
#pragma once

#include <string>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/formats/image.hpp"

namespace test {

// In `pixels`, a digit is an index into the fixed colours. Rows follow each other with no
// separator, in the order that the file stores them.
struct GifFrameSpec {
    engine::Rect area;
    std::string pixels;
    int disposal = 0;
    int transparent_index = 0;  // -1 for none
    bool is_interlaced = false;
    std::vector<engine::Rgb> local_colours{};  // none, or 16
};

std::string encode_gif(engine::Size screen, const std::vector<GifFrameSpec>& frames);

struct AsepriteLayerSpec {
    int flags = 1;  // visible
    int type = 0;
    int depth = 0;
    int blend_mode = 0;
    int opacity = 255;
};

struct AsepriteCelSpec {
    int layer = 0;
    engine::Point position{};
    int opacity = 255;
    int z_index = 0;
};

struct AsepriteHeaderSpec {
    engine::Size size;
    int depth = 8;
    int flags = 1;
    int transparent_index = 0;
};

// These return chunks. A digit in `pixels` is a byte of that value, and any other byte is itself.
std::string encode_aseprite_palette();  // the fixed colours
std::string encode_aseprite_layer(AsepriteLayerSpec layer = {});
std::string encode_aseprite_cel(AsepriteCelSpec cel, engine::Size size, std::string_view pixels,
                                bool is_compressed = true);
std::string encode_aseprite_link(AsepriteCelSpec cel, int frame);
std::string encode_aseprite_tileset(engine::Size tile_size, int tile_count,
                                    std::string_view pixels);
// One row of tiles, whose top three bits are the x, y and diagonal flips.
std::string encode_aseprite_tilemap(AsepriteCelSpec cel, const std::vector<std::uint32_t>& tiles);

// Each frame is a list of chunks.
std::string encode_aseprite(AsepriteHeaderSpec header,
                            const std::vector<std::vector<std::string>>& frames);

// The rows joined by '/': a hex digit for a fixed colour, '?' for another, '.' if transparent.
std::string format_pixels(const engine::Image& image);

}  // namespace test
