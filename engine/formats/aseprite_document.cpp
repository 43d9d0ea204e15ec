#include "engine/formats/aseprite_document.hpp"

#include <algorithm>
#include <ranges>

namespace engine::aseprite {

namespace fs = std::filesystem;

namespace {

constexpr int frame_magic = 0xf1fa;
constexpr int max_layer_count = 1024;

enum class ChunkType {
    old_palette = 0x0004,
    six_bit_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    palette = 0x2019,
    tileset = 0x2023
};
enum class LayerType { image, group, tilemap };
enum class CelType { raw, linked, compressed, tilemap };

constexpr std::uint32_t has_layer_opacity_flag = 1;
constexpr std::uint32_t composites_groups_flag = 2;
constexpr int visible_layer_flag = 1;
constexpr int background_layer_flag = 8;
constexpr int reference_layer_flag = 64;
constexpr int named_colour_flag = 1;
constexpr std::uint32_t external_tileset_flag = 1;
constexpr std::uint32_t embedded_tileset_flag = 2;

// Reads the specification's types, and throws at the end of the bytes.
struct ByteReader {
    std::string_view unread;
    const fs::path& path;

    std::string_view read_bytes(std::size_t count) {
        if (count > unread.size()) {
            throw FileError{path, "the Aseprite file is cut short or damaged"};
        }
        const std::string_view bytes = unread.substr(0, count);
        unread.remove_prefix(count);
        return bytes;
    }
    std::uint8_t read_byte() { return static_cast<std::uint8_t>(read_bytes(1).front()); }
    int read_word() { return static_cast<int>(decode_little_endian(read_bytes(2))); }
    int read_short() { return static_cast<std::int16_t>(read_word()); }
    std::uint32_t read_dword() { return decode_little_endian(read_bytes(4)); }
    Size read_size() { return {read_word(), read_word()}; }
    void skip_string() { read_bytes(read_word()); }

    // A frame or a chunk starts with a size that includes those four bytes.
    ByteReader read_block() { return {read_bytes(read_dword() - 4), path}; }
};

class DocumentParser {
public:
    explicit DocumentParser(const fs::path& path) : path_{path} {}

    Document parse(ByteReader file) {
        const int frame_count = parse_header({file.read_bytes(128), path_});
        for (int index = 0; index < frame_count; ++index) {
            parse_frame(file.read_block());
        }
        return std::move(document_);
    }

private:
    // Returns the number of frames.
    int parse_header(ByteReader header) {
        header.read_bytes(6);  // file size and magic number
        const int frame_count = header.read_word();
        document_.size = header.read_size();
        const int depth = header.read_word();
        if (depth != 8 && depth != 16 && depth != 32) {
            throw_damaged(path_, concat("the colour depth is ", depth));
        }
        document_.bytes_per_pixel = depth / 8;
        flags_ = header.read_dword();
        header.read_bytes(10);  // speed and reserved bytes
        document_.transparent_index = header.read_byte();
        check_animation_size(document_.size, frame_count, path_);
        return frame_count;
    }

    void parse_frame(ByteReader frame) {
        if (frame.read_word() != frame_magic) {
            throw_damaged(path_, "a frame has the wrong magic number");
        }
        const std::uint32_t old_chunk_count = frame.read_word();
        frame.read_bytes(4);  // duration and reserved bytes
        const std::uint32_t chunk_count = frame.read_dword();
        document_.frames.emplace_back();
        for (std::uint32_t i = 0; i < (chunk_count != 0 ? chunk_count : old_chunk_count); ++i) {
            ByteReader chunk = frame.read_block();
            switch (static_cast<ChunkType>(chunk.read_word())) {
                case ChunkType::old_palette: parse_old_palette(chunk, 255); break;
                case ChunkType::six_bit_palette: parse_old_palette(chunk, 63); break;
                case ChunkType::palette: parse_palette(chunk); break;
                case ChunkType::layer: parse_layer(chunk); break;
                case ChunkType::cel: parse_cel(chunk); break;
                case ChunkType::tileset: parse_tileset(chunk); break;
                default: break;  // tags, slices and the like do not change the pixels
            }
        }
        document_.frames.back().palette = palette_;
    }

    void parse_old_palette(ByteReader chunk, int max_level) {
        const auto read_level = [&] {
            return static_cast<std::uint8_t>(chunk.read_byte() * 255 / max_level);
        };
        int index = 0;
        for (int packet = has_new_palette_ ? 0 : chunk.read_word(); packet > 0; --packet) {
            index += chunk.read_byte();
            const int count = chunk.read_byte();
            for (int i = count == 0 ? palette_index_count : count; i > 0; --i) {
                set_colour(index++, {read_level(), read_level(), read_level(), 255});
            }
        }
    }

    void parse_palette(ByteReader chunk) {
        has_new_palette_ = true;
        chunk.read_dword();  // palette size
        const std::int64_t first = chunk.read_dword();
        const std::int64_t last = chunk.read_dword();
        chunk.read_bytes(8);
        for (std::int64_t index = first; index <= last; ++index) {
            const int flags = chunk.read_word();
            set_colour(index, {chunk.read_byte(), chunk.read_byte(), chunk.read_byte(),
                               chunk.read_byte()});
            if ((flags & named_colour_flag) != 0) {
                chunk.skip_string();
            }
        }
    }

    // The palette of an RGBA file can be longer than any index.
    void set_colour(std::int64_t index, Rgba colour) {
        if (index < palette_index_count) {
            palette_[index] = colour;
        }
    }

    void parse_layer(ByteReader chunk) {
        const int flags = chunk.read_word();
        const auto type = static_cast<LayerType>(chunk.read_word());
        const int depth = chunk.read_word();
        chunk.read_size();
        const int blend_mode = chunk.read_word();
        const int opacity = chunk.read_byte();
        chunk.read_bytes(3);
        chunk.skip_string();
        if (std::ssize(document_.layers) == max_layer_count || depth > max_group_depth) {
            throw FileError{path_, concat("the file is over the limit of ", max_layer_count,
                                          " layers, or of ", max_group_depth, " nested groups")};
        }
        if (depth > std::ssize(ancestors_) || type > LayerType::tilemap ||
            blend_mode > static_cast<int>(BlendMode::divide)) {
            throw_damaged(path_, "a layer has an unknown parent, type or blend mode");
        }
        ancestors_.resize(depth);
        const int parent = depth == 0 ? no_group : ancestors_.back();
        ancestors_.push_back(static_cast<int>(document_.layers.size()));
        const bool is_in_unit = parent != no_group && (flags_ & composites_groups_flag) != 0 &&
                                document_.layers[parent].is_group;
        document_.layers.push_back(
            {.is_visible =
                 (flags & (visible_layer_flag | reference_layer_flag)) == visible_layer_flag &&
                 (parent == no_group || document_.layers[parent].is_visible),
             .is_background = (flags & background_layer_flag) != 0,
             .is_group = type == LayerType::group,
             .group = is_in_unit ? parent : no_group,
             .blend_mode = static_cast<BlendMode>(blend_mode),
             .opacity = (flags_ & has_layer_opacity_flag) != 0 ? opacity : 255,
             .tileset_id = type == LayerType::tilemap ? chunk.read_dword() : 0});
    }

    void parse_cel(ByteReader chunk) {
        const int layer = chunk.read_word();
        const Point position{chunk.read_short(), chunk.read_short()};
        const int opacity = chunk.read_byte();
        const auto type = static_cast<CelType>(chunk.read_word());
        const int z_index = chunk.read_short();
        chunk.read_bytes(5);
        if (layer >= std::ssize(document_.layers) || type > CelType::tilemap) {
            throw_damaged(path_, "a cel has an unknown layer or type");
        }
        const CelImage image = type == CelType::linked ? find_linked_image(chunk.read_word(), layer)
                                                       : parse_cel_image(chunk, type);
        document_.frames.back().cels.insert_or_assign(layer,
                                                      Cel{position, opacity, z_index, image});
    }

    CelImage find_linked_image(int frame, int layer) const {
        if (frame >= std::ssize(document_.frames) ||
            !document_.frames[frame].cels.contains(layer)) {
            throw_damaged(path_, concat("a cel is linked to a missing cel in frame ", frame + 1));
        }
        return document_.frames[frame].cels.at(layer).image;
    }

    CelImage parse_cel_image(ByteReader chunk, CelType type) const {
        CelImage image{.size = chunk.read_size(), .is_compressed = type != CelType::raw};
        if (type == CelType::tilemap) {
            const int bits = chunk.read_word();
            if (bits != 8 && bits != 16 && bits != 32) {
                throw_damaged(path_, concat("a tilemap has ", bits, " bits per tile"));
            }
            image.bytes_per_tile = bits / 8;
            image.masks = {chunk.read_dword(), chunk.read_dword(), chunk.read_dword(),
                           chunk.read_dword()};
            chunk.read_bytes(10);
        }
        image.data = chunk.unread;
        return image;
    }

    void parse_tileset(ByteReader chunk) {
        const std::uint32_t id = chunk.read_dword();
        const std::uint32_t flags = chunk.read_dword();
        const std::uint32_t tile_count = chunk.read_dword();
        const Size tile_size = chunk.read_size();
        if (tile_size.w == 0 || tile_size.h == 0) {
            throw_damaged(path_, "a tileset has tiles with no pixels");
        }
        check_sheet_size(tile_size.w, tile_size.h, path_);
        chunk.read_bytes(16);  // base index and reserved bytes
        chunk.skip_string();
        chunk.read_bytes((flags & external_tileset_flag) != 0 ? 8 : 0);
        const std::string_view data =
            chunk.read_bytes((flags & embedded_tileset_flag) != 0 ? chunk.read_dword() : 0);
        document_.tilesets.insert_or_assign(id, Tileset{tile_size, tile_count, data});
    }

    const fs::path& path_;
    Document document_;
    std::uint32_t flags_ = 0;
    std::array<Rgba, palette_index_count> palette_{};
    bool has_new_palette_ = false;
    std::vector<int> ancestors_;  // the last layer, after the groups that contain it
};

}  // namespace

Document parse_document(std::string_view bytes, const fs::path& path) {
    return DocumentParser{path}.parse({bytes, path});
}

std::uint32_t decode_little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes | std::views::reverse) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

void throw_damaged(const fs::path& path, std::string_view cause) {
    throw FileError{path, concat("the Aseprite file is damaged: ", cause)};
}

}  // namespace engine::aseprite
