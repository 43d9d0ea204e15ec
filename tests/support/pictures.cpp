#include "tests/support/pictures.hpp"

#include <gif_lib.h>
#include <png.h>

#include <memory>
#include <numeric>

namespace test {

using namespace engine;

namespace {

Colour find_fixed_colour(Rgb rgb) {
    const auto index = std::ranges::find(fixed_colours, rgb) - fixed_colours.begin();
    return index < 16 ? static_cast<Colour>(index) : Colour{colour::transparent};
}

Rgb pack_rgb(Rgb red, Rgb green, Rgb blue) {
    return red << 16 | green << 8 | blue;
}

}  // namespace

Canvas make_canvas(int width, int height, const std::function<Rgb(int, int)>& rgb_at) {
    Canvas canvas{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            canvas.pixel(x, y, find_fixed_colour(rgb_at(x, y)));
        }
    }
    return canvas;
}

Canvas read_png(const std::filesystem::path& path) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    png_image_begin_read_from_file(&image, path.string().c_str());
    image.format = PNG_FORMAT_RGB;
    std::vector<png_byte> bytes(PNG_IMAGE_SIZE(image));
    if (png_image_finish_read(&image, nullptr, bytes.data(), 0, nullptr) == 0) {
        throw std::runtime_error{image.message};
    }
    const int width = static_cast<int>(image.width);
    return make_canvas(width, static_cast<int>(image.height), [&](int x, int y) {
        const png_byte* const pixel = &bytes[3 * (y * width + x)];
        return pack_rgb(pixel[0], pixel[1], pixel[2]);
    });
}

double Gif::seconds() const {
    return std::accumulate(delays.begin(), delays.end(), 0) / 100.0;
}

Gif read_gif(const std::filesystem::path& path) {
    const auto close = [](GifFileType* open) { DGifCloseFile(open, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file{
        DGifOpenFileName(path.string().c_str(), nullptr), close};
    if (!file || DGifSlurp(file.get()) != GIF_OK) {
        throw std::runtime_error{"not a whole GIF"};
    }
    Gif gif{Canvas{file->SWidth, file->SHeight, colour::transparent}, {}};
    for (int i = 0; i < file->ImageCount; ++i) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), i, &control);
        gif.delays.push_back(control.DelayTime);
        const GifImageDesc& area = file->SavedImages[i].ImageDesc;
        for (int at = 0; at < area.Width * area.Height; ++at) {
            if (const int index = file->SavedImages[i].RasterBits[at];
                index != control.TransparentColor) {
                const GifColorType rgb = file->SColorMap->Colors[index];
                gif.last_frame.pixel(area.Left + at % area.Width, area.Top + at / area.Width,
                                     find_fixed_colour(pack_rgb(rgb.Red, rgb.Green, rgb.Blue)));
            }
        }
    }
    return gif;
}

}  // namespace test
