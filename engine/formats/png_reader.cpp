// This reads row by row, because libpng's simpler png_image calls shift colours to suit a gamma
// chunk, pass a file that is cut after its last pixel, and in Debian 12's build scramble an
// interlaced 16-bit image.
#include "engine/formats/png_reader.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstring>
#include <new>

namespace engine {
namespace {

constexpr std::string_view cut_short = "the PNG is cut short";
constexpr std::string_view last_chunk = "IEND";

class PngDecoder {
public:
    PngDecoder(std::string_view bytes, const std::filesystem::path& path)
        : unread_{bytes},
          path_{path},
          png_{png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)},
          info_{png_create_info_struct(png_)} {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc{};
        }
        png_set_read_fn(png_, this, on_read);
    }

    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    // libpng reports an error by jumping back to here, which becomes an exception. The jump runs
    // no destructors, so `calls` must not make anything that has one.
    template <class Calls>
    void run(Calls calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw FileError{path_, is_cut_short_ ? std::string{cut_short}
                                                 : concat("the PNG is damaged: ", message_.data())};
        }
        calls(png_, info_);
    }

private:
    static void on_read(png_structp png, png_bytep target, std::size_t count) {
        PngDecoder& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
        if (count > self.unread_.size()) {
            self.is_cut_short_ = true;
            png_longjmp(png, 1);
        }
        std::memcpy(target, self.unread_.data(), count);
        self.unread_.remove_prefix(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        PngDecoder& self = *static_cast<PngDecoder*>(png_get_error_ptr(png));
        std::snprintf(self.message_.data(), self.message_.size(), "%s", message);
        png_longjmp(png, 1);
    }

    // Left to itself, libpng prints warnings about files that it reads perfectly well.
    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view unread_;
    const std::filesystem::path& path_;
    bool is_cut_short_ = false;
    std::array<char, 128> message_{};
    png_structp png_;
    png_infop info_;
};

void read_header(png_structp png, png_infop info) {
    // Our own limits are checked next, with a better message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(png, 0);
    // Skips every chunk that says nothing about the pixels, such as text, gamma and profiles.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(png, info);
}

// An indexed PNG is decoded to one byte per pixel, and any other to four.
template <class Pixel>
void read_rows(png_structp png, png_infop info, std::vector<std::vector<Pixel>>& rows) {
    if constexpr (std::same_as<Pixel, Rgba>) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    } else {
        png_set_packing(png);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; ++pass) {
        for (std::vector<Pixel>& row : rows) {
            png_read_row(png, row.empty() ? nullptr : reinterpret_cast<png_bytep>(row.data()),
                         nullptr);
        }
    }
    png_read_end(png, nullptr);
}

void apply_png_palette(png_structp png, png_infop info, Image& image) {
    png_colorp colours = nullptr;
    png_bytep alphas = nullptr;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &image.palette_size);
    png_get_tRNS(png, info, &alphas, &alpha_count, nullptr);
    std::array<Rgba, palette_index_count> palette;
    palette.fill(make_opaque(0));
    for (int index = 0; colours != nullptr && index < image.palette_size; ++index) {
        palette[index] = {colours[index].red, colours[index].green, colours[index].blue,
                          index < alpha_count ? alphas[index] : png_byte{255}};
    }
    for (int y = 0; y < image.height; ++y) {
        std::ranges::transform(image.index_rows[y], image.rows[y].begin(),
                               [&palette](std::uint8_t index) { return palette[index]; });
    }
}

}  // namespace

Image read_png(std::string_view bytes, const std::filesystem::path& path,
               const RowFilter& row_filter) {
    PngDecoder decoder{bytes, path};
    Image image;
    bool is_indexed = false;
    decoder.run([&](png_structp png, png_infop info) {
        read_header(png, info);
        image.width = static_cast<int>(png_get_image_width(png, info));
        image.height = static_cast<int>(png_get_image_height(png, info));
        is_indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    });
    check_sheet_size(image.width, image.height, path);
    // Decoding would find this out too, but only after millions of pixels.
    if (bytes.find(last_chunk) == std::string_view::npos) {
        throw FileError{path, cut_short};
    }

    for (int y = 0; y < image.height; ++y) {
        const int stored_width = !row_filter || row_filter(y) ? image.width : 0;
        image.rows.emplace_back(stored_width);
        if (is_indexed) {
            image.index_rows.emplace_back(stored_width);
        }
    }
    decoder.run([&](png_structp png, png_infop info) {
        if (is_indexed) {
            read_rows(png, info, image.index_rows);
            apply_png_palette(png, info, image);
        } else {
            read_rows(png, info, image.rows);
        }
    });
    return image;
}

}  // namespace engine
