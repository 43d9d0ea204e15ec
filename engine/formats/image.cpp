#include "engine/formats/image.hpp"

#include <algorithm>

namespace engine {

namespace fs = std::filesystem;

void check_sheet_size(std::int64_t width, std::int64_t height, const fs::path& path) {
    if (width > max_sheet_side || height > max_sheet_side) {
        throw FileError{path, concat("the image is ", width, 'x', height, ", over the limit of ",
                                     max_sheet_side, 'x', max_sheet_side)};
    }
}

void check_animation_size(Size frame_size, int frame_count, const fs::path& path) {
    check_sheet_size(frame_size.w, frame_size.h, path);
    if (frame_size.w == 0 || frame_size.h == 0 || frame_count == 0) {
        throw FileError{path, "the image has no pixels"};
    }
    if (frame_count > max_frame_count) {
        throw FileError{path,
                        concat("the animation is over the limit of ", max_frame_count, " frames")};
    }
    if (frame_size.w * frame_size.h > max_sheet_pixels / frame_count) {
        throw FileError{path, concat(frame_count, " frames of ", frame_size.w, 'x', frame_size.h,
                                     " are over the limit of ", max_sheet_pixels, " pixels")};
    }
}

void check_decoded_pixels(std::int64_t pixel_count, const fs::path& path) {
    if (pixel_count > max_decoded_pixels) {
        throw FileError{path, concat("the layers of all frames are over the limit of ",
                                     max_decoded_pixels, " pixels")};
    }
}

Image make_blank_image(Size frame_size, int frame_count, bool is_indexed) {
    Image image{frame_size.w * frame_count, frame_size.h, frame_count};
    image.rows.assign(image.height, std::vector<Rgba>(image.width));
    if (is_indexed) {
        image.index_rows.assign(image.height, std::vector<std::uint8_t>(image.width));
    }
    return image;
}

Image make_indexed_image(const Canvas& indices, std::span<const Rgb> colours) {
    Image image = make_blank_image({indices.width(), indices.height()}, 1, true);
    image.has_alpha = false;
    for_each_pixel(indices.bounds(), [&](Point point) {
        const Colour index = indices.at(point.x, point.y);
        image.index_rows[point.y][point.x] = index;
        image.rows[point.y][point.x] =
            make_opaque(colours[std::min<std::size_t>(index, colours.size() - 1)]);
    });
    return image;
}

Image make_image_from_art(const Canvas& art) {
    Image image = make_indexed_image(art, fixed_colours);
    image.has_alpha = true;
    for_each_pixel(art.bounds(), [&](Point point) {
        if (art.at(point.x, point.y) == colour::transparent) {
            image.rows[point.y][point.x] = {};
        }
    });
    return image;
}

Colour find_nearest_colour(std::span<const Rgb> colours, Rgb rgb) {
    const auto get_squared_distance = [target = make_opaque(rgb)](Rgb candidate) {
        const Rgba other = make_opaque(candidate);
        const int red = other.red - target.red;
        const int green = other.green - target.green;
        const int blue = other.blue - target.blue;
        return red * red + green * green + blue * blue;
    };
    return static_cast<Colour>(std::ranges::min_element(colours, {}, get_squared_distance) -
                               colours.begin());
}

}  // namespace engine
