#include "engine/formats/png_writer.hpp"

#include <png.h>

#include <stdexcept>

#include "engine/core/magnify.hpp"
#include "engine/core/text.hpp"

namespace engine {
namespace {

// A whole chunk: length, type, data and CRC. The letter case of the type makes it private, optional
// and unsafe to copy, so an editor drops it, and a picture that the user has edited is theirs.
constexpr std::string_view png_mark{
    "\0\0\0\x0a"
    "caNY"
    "Candy Hunt"
    "\xe1\xae\xfe\xf2",
    22};
constexpr std::size_t png_mark_offset = 33;  // after the signature and the IHDR chunk

}  // namespace

std::string encode_png(const Canvas& canvas, const Palette& palette, int scale) {
    const Canvas picture = magnified(canvas, scale);
    std::vector<std::uint8_t> colour_map;
    for (const Rgb rgb : palette.colours()) {
        const std::array<std::uint8_t, 4> rgba = bytes_of(rgb);
        colour_map.append_range(std::span{rgba}.first(3));
    }

    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.width();
    image.height = picture.height();
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(palette.colours().size());

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels().data(), 0,
                                  colour_map.data()) == 0) {
        throw std::runtime_error{concat("cannot encode the PNG: ", image.message)};
    }
    bytes.resize(size);
    return bytes.insert(png_mark_offset, png_mark);
}

bool has_png_mark(std::string_view header) {
    return header.starts_with("\x89PNG") && header.find(png_mark) == png_mark_offset;
}

}  // namespace engine
