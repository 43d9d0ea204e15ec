#include "engine/formats/keyed_image.hpp"

#include <algorithm>
#include <array>

namespace engine {
namespace {

using KeyKind = TransparencyKey::Kind;

constexpr std::uint8_t half_alpha = 128;

std::array<Point, 4> list_corner_pixels(Rect cell) {
    const int right = cell.x + cell.w - 1;
    const int bottom = cell.y + cell.h - 1;
    return {{{cell.x, cell.y}, {right, cell.y}, {cell.x, bottom}, {right, bottom}}};
}

template <class Pixel>
void downscale_rows(std::vector<std::vector<Pixel>>& rows, int factor) {
    std::vector<std::vector<Pixel>> result(rows.size() / factor);
    for (std::size_t y = 0; y < result.size(); ++y) {
        const std::vector<Pixel>& source = rows[y * factor];
        for (std::size_t x = 0; x < source.size() / factor; ++x) {
            result[y].push_back(source[x * factor]);
        }
    }
    rows = std::move(result);
}

}  // namespace

std::string describe_cell(const NamedCell& cell) {
    return concat(cell.name, " (", cell.box.w, 'x', cell.box.h, " at ", cell.box.x, ',', cell.box.y,
                  ')');
}

KeyedImage::KeyedImage(Image image, std::filesystem::path path,
                       const std::optional<std::string>& key_text)
    : image_{std::move(image)},
      path_{std::move(path)},
      key_{image_.has_alpha ? KeyKind::alpha : KeyKind::index},
      is_key_explicit_{key_text.has_value()} {
    const bool is_indexed = !image_.index_rows.empty();
    const std::optional<TransparencyKey> key = key_text ? parse_transparency_key(*key_text) : key_;
    if (!key || (key->kind == KeyKind::alpha && !image_.has_alpha) ||
        (key->kind == KeyKind::index && !is_indexed)) {
        throw_error(concat("--key must be a colour RRGGBB", image_.has_alpha ? " or alpha" : "",
                           is_indexed ? " or a palette index from 0 to 255" : "",
                           " for this sheet, not \"", key_text.value_or(""), '"'));
    }
    is_key_used_ = *key == key_;
    key_ = *key;
    apply_key();
}

// What the file makes transparent stays transparent under any key.
void KeyedImage::apply_key() {
    for (int y = 0; y < image_.height; ++y) {
        for (int x = 0; x < std::ssize(image_.rows[y]); ++x) {
            Rgba& pixel = image_.rows[y][x];
            const std::optional<std::uint8_t> index = get_index({x, y});
            const bool matches_key =
                key_.kind == KeyKind::colour
                    ? pixel.get_rgb() == key_.value && index.value_or(0) < image_.palette_size
                    : key_.kind == KeyKind::index && index == key_.value;
            is_key_used_ = is_key_used_ || matches_key;
            pixel = matches_key || pixel.alpha < half_alpha ? Rgba{} : make_opaque(pixel.get_rgb());
        }
    }
}

std::optional<std::uint8_t> KeyedImage::get_index(Point point) const {
    return image_.index_rows.empty() ? std::nullopt
                                     : std::optional{image_.index_rows[point.y][point.x]};
}

int KeyedImage::count_opaque_pixels(Rect area) const {
    int count = 0;
    for_each_pixel(area, [&](Point point) { count += is_opaque(point) ? 1 : 0; });
    return count;
}

int KeyedImage::count_opaque_corners(Rect area) const {
    return static_cast<int>(std::ranges::count_if(list_corner_pixels(area),
                                                  [this](Point at) { return is_opaque(at); }));
}

bool KeyedImage::has_all_rows() const {
    return std::ranges::none_of(image_.rows, &std::vector<Rgba>::empty);
}

void KeyedImage::downscale(int factor) {
    downscale_rows(image_.rows, factor);
    downscale_rows(image_.index_rows, factor);
    image_.width /= factor;
    image_.height /= factor;
}

std::vector<Sprite> KeyedImage::cut_sprites(std::span<const NamedCell> cells,
                                            Palette& palette) const {
    for (const NamedCell& cell : cells) {
        if (overlap_of(cell.box, get_bounds()) != cell.box) {
            throw_error(concat(describe_cell(cell), " is outside the sheet, which is ",
                               image_.width, 'x', image_.height));
        }
    }
    std::vector<Sprite> sprites;
    for (const NamedCell& cell : cells) {
        check_palette_indices(cell.box);
        // Four opaque corners may be a background or a solid block. A guess could be wrong.
        if (!is_key_explicit_ && count_opaque_corners(cell.box) == 4) {
            throw_error(concat(describe_cell(cell), " has no transparent corner; use --key ",
                               suggest_key(cells), " if that is its background, or --key ",
                               format_transparency_key(key_), " if it has none"));
        }
        if (count_opaque_pixels(cell.box) == 0) {
            throw_error(concat(describe_cell(cell), " is empty: with the key ",
                               format_transparency_key(key_), ", all of it is transparent"));
        }
        sprites.push_back(cut_sprite(cell.box, palette));
    }
    return sprites;
}

Sprite KeyedImage::cut_sprite(Rect cell, Palette& palette) const {
    Canvas art{cell.w, cell.h, colour::transparent};
    for_each_pixel(cell, [&](Point point) {
        if (const Rgba pixel = get_pixel(point); pixel.alpha != 0) {
            art.pixel(point.x - cell.x, point.y - cell.y,
                      palette.colours().size() < colour::transparent
                          ? palette.index_of(pixel.get_rgb())
                          : find_nearest_colour(palette.colours(), pixel.get_rgb()));
        }
    });
    return Sprite{art, art.bounds()};
}

void KeyedImage::check_palette_indices(Rect area) const {
    for_each_pixel(area, [this](Point point) {
        const int index = get_index(point).value_or(0);
        if (index >= image_.palette_size && is_opaque(point)) {
            throw_error(concat("the pixel at ", point.x, ',', point.y, " has index ", index,
                               ", past the end of the palette of ", image_.palette_size,
                               " colours; use --key ", index,
                               " if that is the background, or export the image again"));
        }
    });
}

// An outline can fill a cell's corners too, but unlike a background it is one pixel thick. So the
// corners vote with the number of 2x2 blocks that their colour has in the cells.
std::string KeyedImage::suggest_key(std::span<const NamedCell> cells) const {
    std::vector<Point> corners;
    for (const NamedCell& cell : cells.first(std::min<std::size_t>(cells.size(), 8))) {
        std::ranges::copy_if(list_corner_pixels(cell.box), std::back_inserter(corners),
                             [this](Point corner) { return is_opaque(corner); });
    }
    const auto count_votes = [&](Point corner) {
        const auto has_same_colour = [&](Point at) { return get_pixel(at) == get_pixel(corner); };
        std::int64_t block_count = 1;
        for (const NamedCell& cell : cells) {
            for_each_pixel(cell.box, [&](Point at) {
                block_count +=
                    std::ranges::all_of(list_corner_pixels({at.x, at.y, 2, 2}), has_same_colour);
            });
        }
        return block_count * std::ranges::count_if(corners, has_same_colour);
    };
    const Point background = *std::ranges::max_element(corners, {}, count_votes);

    // A colour key would also erase every other index of that colour.
    bool needs_index = !image_.has_alpha;
    for_each_pixel(get_bounds(), [&](Point at) {
        needs_index = needs_index || (get_pixel(at) == get_pixel(background) &&
                                      get_index(at) != get_index(background));
    });
    return format_transparency_key(
        needs_index ? TransparencyKey{KeyKind::index, get_index(background).value_or(0)}
                    : TransparencyKey{KeyKind::colour, get_pixel(background).get_rgb()});
}

}  // namespace engine
