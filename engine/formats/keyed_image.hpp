#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "engine/formats/image.hpp"
#include "engine/formats/transparency_key.hpp"

namespace engine {

struct NamedCell {
    Rect box;
    std::string name;  // for error messages, such as "the boy's cell"
};

// Such as "cell a (8x8 at 16,0)".
std::string describe_cell(const NamedCell& cell);

// An image with its transparency key applied. Every error is a FileError.
class KeyedImage {
public:
    // `key_text` is the value of --key. The default is alpha, or index 0 if the format has none.
    KeyedImage(Image image, std::filesystem::path path, const std::optional<std::string>& key_text);

    Rect get_bounds() const { return {0, 0, image_.width, image_.height}; }
    int get_frame_count() const { return image_.frame_count; }

    // Opaque, or all zeros: where it is transparent, outside the image, or in a discarded row.
    Rgba get_pixel(Point point) const {
        const bool is_stored = point.y >= 0 && point.y < image_.height && point.x >= 0 &&
                               point.x < std::ssize(image_.rows[point.y]);
        return is_stored ? image_.rows[point.y][point.x] : Rgba{};
    }
    bool is_opaque(Point point) const { return get_pixel(point).alpha != 0; }
    int count_opaque_pixels(Rect area) const;
    int count_opaque_corners(Rect area) const;

    bool has_all_rows() const;
    bool is_key_explicit() const { return is_key_explicit_; }

    // Whether the key is the format's default, or matches a pixel of the stored rows.
    bool is_key_used() const { return is_key_used_; }

    // Keeps one pixel of each `factor` by `factor` block.
    void downscale(int factor);

    // Adds the cells' colours to `palette`; once that is full, the nearest colour is used. Refuses
    // a cell that is outside the image or empty, or whose background needs a key.
    std::vector<Sprite> cut_sprites(std::span<const NamedCell> cells, Palette& palette) const;

    // Refuses an opaque pixel in `area` whose index is past the end of the palette.
    void check_palette_indices(Rect area) const;

    // The --key for the most likely background among the opaque corners of `cells`.
    std::string suggest_key(std::span<const NamedCell> cells) const;

    [[noreturn]] void throw_error(std::string_view cause) const { throw FileError{path_, cause}; }

private:
    void apply_key();
    std::optional<std::uint8_t> get_index(Point point) const;
    Sprite cut_sprite(Rect cell, Palette& palette) const;

    Image image_;
    std::filesystem::path path_;
    TransparencyKey key_;
    bool is_key_explicit_;
    bool is_key_used_ = false;
};

}  // namespace engine
