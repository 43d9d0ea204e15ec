#include "engine/formats/aseprite_reader.hpp"

#include <zlib.h>

#include <algorithm>
#include <utility>

#include "engine/formats/aseprite_document.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace aseprite {
namespace {

struct LayerPixel {
    Rgba colour{};
    std::uint8_t index = 0;
};

using FrameBuffer = std::vector<LayerPixel>;

class FrameCompositor {
public:
    FrameCompositor(const Document& document, const fs::path& path)
        : document_{document},
          path_{path},
          bounds_{0, 0, document.size.w, document.size.h},
          children_(document.layers.size() + 1) {
        for (int index = 0; index < std::ssize(document.layers); ++index) {
            if (document.layers[index].is_visible) {
                children_[document.layers[index].group + 1].push_back(index);
            }
        }
        check_work_limit();
    }

    // Composites the layers of `group`, or the whole frame for no_group.
    // NOLINTNEXTLINE(misc-no-recursion): the depth is at most max_group_depth
    FrameBuffer composite_group(const Frame& frame, int group) {
        FrameBuffer buffer(bounds_.w * bounds_.h, {.index = document_.transparent_index});
        for (const int index : sort_back_to_front(frame, children_[group + 1])) {
            const Layer& layer = document_.layers[index];
            if (!children_[index + 1].empty()) {
                const FrameBuffer source = composite_group(frame, index);
                for (std::size_t i = 0; i < buffer.size(); ++i) {
                    blend_into(buffer[i], source[i], layer.blend_mode, layer.opacity);
                }
            } else if (const auto cel = frame.cels.find(index); cel != frame.cels.end()) {
                draw_cel(buffer, frame, layer, cel->second);
            }
        }
        return buffer;
    }

private:
    void check_work_limit() const {
        std::int64_t pixel_count = 0;
        const auto add_pixels = [&](Size size, std::int64_t count) {
            pixel_count += std::int64_t{size.w} * size.h * count;
            check_decoded_pixels(pixel_count, path_);
        };
        for (const auto& [id, tileset] : document_.tilesets) {
            add_pixels(tileset.tile_size, tileset.tile_count);
        }
        for (const std::vector<int>& layers : children_) {
            add_pixels(document_.size, layers.empty() ? 0 : std::ssize(document_.frames));
        }
        for (const Frame& frame : document_.frames) {
            for (const auto& [index, cel] : frame.cels) {
                if (const Layer& layer = document_.layers[index]; layer.is_visible) {
                    const Size tile = get_tile_size(layer, cel.image);
                    add_pixels(cel.image.size, std::int64_t{tile.w} * tile.h);
                }
            }
        }
    }

    // An image is treated as a map of 1x1 tiles.
    Size get_tile_size(const Layer& layer, const CelImage& image) const {
        if (image.bytes_per_tile == 0) {
            return {1, 1};
        }
        const auto found = document_.tilesets.find(layer.tileset_id);
        if (found == document_.tilesets.end() || found->second.data.empty()) {
            throw FileError{path_, "a tilemap's tileset is not in this file; export a PNG"};
        }
        return found->second.tile_size;
    }

    static std::vector<int> sort_back_to_front(const Frame& frame, std::vector<int> layers) {
        std::ranges::sort(layers, {}, [&frame](int index) {
            const auto cel = frame.cels.find(index);
            const int z_index = cel == frame.cels.end() ? 0 : cel->second.z_index;
            return std::pair{index + z_index, z_index};
        });
        return layers;
    }

    static void blend_into(LayerPixel& target, LayerPixel source, BlendMode mode, int opacity) {
        if (source.colour.alpha != 0 && opacity != 0) {
            target = {blend_pixel(target.colour, source.colour, mode, opacity), source.index};
        }
    }

    std::string decompress(std::string_view data, std::size_t size) const {
        std::string bytes(size, '\0');
        uLongf actual_size = size;
        if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &actual_size,
                       reinterpret_cast<const Bytef*>(data.data()), data.size()) != Z_OK ||
            actual_size != size) {
            throw_damaged(path_, "its pixels cannot be decompressed");
        }
        return bytes;
    }

    // The bytes of the tileset pixel at `point` in a tile, or none if there is no such tile.
    std::string_view get_tile_pixel(std::uint32_t tileset_id, TileMasks masks, std::uint32_t tile,
                                    Point point) {
        const auto& [size, tile_count, data] = document_.tilesets.at(tileset_id);
        const std::size_t pixel_size = document_.bytes_per_pixel;
        std::string& pixels = tileset_pixels_[tileset_id];
        if (pixels.empty() && tile_count != 0) {
            pixels = decompress(data, pixel_size * size.w * size.h * tile_count);
        }
        point = {(tile & masks.flip_x) != 0 ? size.w - 1 - point.x : point.x,
                 (tile & masks.flip_y) != 0 ? size.h - 1 - point.y : point.y};
        if ((tile & masks.flip_diagonal) != 0) {
            std::swap(point.x, point.y);
        }
        const std::size_t index = tile & masks.index;
        if (index >= tile_count || point.x >= size.w || point.y >= size.h) {
            return {};
        }
        return std::string_view{pixels}.substr(
            ((index * size.h + point.y) * size.w + point.x) * pixel_size, pixel_size);
    }

    LayerPixel decode_pixel(std::string_view bytes, const Frame& frame, const Layer& layer) const {
        const auto get_byte = [bytes](int i) { return static_cast<std::uint8_t>(bytes[i]); };
        switch (bytes.size()) {
            case 4: return {{get_byte(0), get_byte(1), get_byte(2), get_byte(3)}};
            case 2: return {{get_byte(0), get_byte(0), get_byte(0), get_byte(1)}};
            case 1:
                return layer.is_background || get_byte(0) != document_.transparent_index
                           ? LayerPixel{frame.palette[get_byte(0)], get_byte(0)}
                           : LayerPixel{};
            default: return {};
        }
    }

    void draw_cel(FrameBuffer& buffer, const Frame& frame, const Layer& layer, const Cel& cel) {
        const CelImage& image = cel.image;
        const Size tile = get_tile_size(layer, image);
        const Rect area = overlap_of(
            {cel.position.x, cel.position.y, image.size.w * tile.w, image.size.h * tile.h},
            bounds_);
        if (area.w == 0 || area.h == 0) {
            return;
        }
        const bool is_tilemap = image.bytes_per_tile != 0;
        const std::size_t item_size = is_tilemap ? image.bytes_per_tile : document_.bytes_per_pixel;
        const std::size_t byte_count = item_size * image.size.w * image.size.h;
        const std::string items = image.is_compressed
                                      ? decompress(image.data, byte_count)
                                      : std::string{image.data.substr(0, byte_count)};
        if (items.size() != byte_count) {
            throw_damaged(path_, "a cel has too few pixels");
        }
        const int opacity = multiply_levels(cel.opacity, layer.opacity);
        for_each_pixel(area, [&](Point point) {
            const int x = point.x - cel.position.x;
            const int y = point.y - cel.position.y;
            std::string_view bytes = std::string_view{items}.substr(
                (y / tile.h * image.size.w + x / tile.w) * item_size, item_size);
            if (is_tilemap) {
                bytes = get_tile_pixel(layer.tileset_id, image.masks, decode_little_endian(bytes),
                                       {x % tile.w, y % tile.h});
            }
            blend_into(buffer[point.y * bounds_.w + point.x], decode_pixel(bytes, frame, layer),
                       layer.blend_mode, opacity);
        });
    }

    const Document& document_;
    const fs::path& path_;
    Rect bounds_;
    std::vector<std::vector<int>> children_;  // the visible layers of each group, by its index + 1
    std::map<std::uint32_t, std::string> tileset_pixels_;
};

}  // namespace
}  // namespace aseprite

bool has_aseprite_signature(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

Image read_aseprite(std::string_view bytes, const fs::path& path) {
    const aseprite::Document document = aseprite::parse_document(bytes, path);
    aseprite::FrameCompositor compositor{document, path};
    const Size size = document.size;
    const bool is_indexed = document.bytes_per_pixel == 1;
    Image image = make_blank_image(size, static_cast<int>(document.frames.size()), is_indexed);
    int left = 0;
    for (const aseprite::Frame& frame : document.frames) {
        const aseprite::FrameBuffer buffer = compositor.composite_group(frame, aseprite::no_group);
        for_each_pixel({0, 0, size.w, size.h}, [&](Point point) {
            const auto [colour, index] = buffer[point.y * size.w + point.x];
            image.rows[point.y][left + point.x] = colour;
            if (is_indexed) {
                image.index_rows[point.y][left + point.x] = index;
            }
        });
        left += size.w;
    }
    return image;
}

}  // namespace engine
