// The structure of an Aseprite file, as docs/ase-file-specs.md in Aseprite's repository defines it.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "engine/formats/blend.hpp"
#include "engine/formats/image.hpp"

namespace engine::aseprite {

inline constexpr int no_group = -1;
inline constexpr int max_group_depth = 64;

struct Layer {
    bool is_visible;  // false also in a hidden group, and for a reference layer
    bool is_background;
    bool is_group;
    int group;  // the index of the group that is composited as a unit with it, or no_group
    BlendMode blend_mode;
    int opacity;
    std::uint32_t tileset_id;
};

// The meaning of the bits of each tile in a tilemap.
struct TileMasks {
    std::uint32_t index, flip_x, flip_y, flip_diagonal;
};

// The contents of a cel, which linked cels share. `data` refers to the file's bytes.
struct CelImage {
    Size size{};  // in tiles for a tilemap, and otherwise in pixels
    std::string_view data{};
    bool is_compressed = true;
    int bytes_per_tile = 0;  // 0 unless it is a tilemap
    TileMasks masks{};
};

struct Cel {
    Point position;
    int opacity;
    int z_index;
    CelImage image{};
};

struct Tileset {
    Size tile_size;
    std::uint32_t tile_count;
    std::string_view data;  // compressed; empty if the tiles are in another file
};

struct Frame {
    std::map<int, Cel> cels;  // by layer index
    std::array<Rgba, palette_index_count> palette{};
};

struct Document {
    Size size{};
    int bytes_per_pixel = 0;  // 1 is indexed, 2 is grey and alpha, 4 is RGBA
    std::uint8_t transparent_index = 0;
    std::vector<Layer> layers;
    std::map<std::uint32_t, Tileset> tilesets;
    std::vector<Frame> frames;
};

// Decompresses nothing. `bytes` must outlive the result. Throws a FileError that names `path`.
Document parse_document(std::string_view bytes, const std::filesystem::path& path);

std::uint32_t decode_little_endian(std::string_view bytes);

[[noreturn]] void throw_damaged(const std::filesystem::path& path, std::string_view cause);

}  // namespace engine::aseprite
