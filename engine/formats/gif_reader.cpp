// giflib's DGifSlurp would allocate whatever the file declares. So one pass skips the pixels and
// checks the limits, and a second pass decodes them.
#include "engine/formats/gif_reader.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace engine {

namespace fs = std::filesystem;

namespace {

struct GifFrame {
    Rect area;
    bool is_interlaced;
    std::span<const GifColorType> colours;
    GraphicsControlBlock control;
};

class GifDecoder {
public:
    GifDecoder(std::string_view bytes, const fs::path& path) : unread_{bytes}, path_{path} {
        int error = D_GIF_ERR_NO_SCRN_DSCR;
        gif_.reset(DGifOpen(this, read_bytes, &error));
        if (!gif_) {
            throw_error(error);
        }
    }

    Size get_screen_size() const { return {gif_->SWidth, gif_->SHeight}; }

    // Nothing at the end of the file. The caller must then read or skip the frame's pixels.
    std::optional<GifFrame> read_frame_header() {
        GraphicsControlBlock control{.DisposalMode = DISPOSAL_UNSPECIFIED,
                                     .UserInputFlag = false,
                                     .DelayTime = 0,
                                     .TransparentColor = NO_TRANSPARENT_COLOR};
        GifRecordType type{};
        for (check(DGifGetRecordType(gif_.get(), &type)); type == EXTENSION_RECORD_TYPE;
             check(DGifGetRecordType(gif_.get(), &type))) {
            read_extension(control);
        }
        if (type == TERMINATE_RECORD_TYPE) {
            return std::nullopt;
        }
        check(DGifGetImageDesc(gif_.get()));
        const GifImageDesc& image = gif_->Image;
        const ColorMapObject* const map =
            image.ColorMap != nullptr ? image.ColorMap : gif_->SColorMap;
        if (map == nullptr) {
            throw_error(D_GIF_ERR_NO_COLOR_MAP);
        }
        return GifFrame{{image.Left, image.Top, image.Width, image.Height},
                        image.Interlace,
                        {map->Colors, static_cast<std::size_t>(map->ColorCount)},
                        control};
    }

    void read_row(std::span<GifPixelType> row) {
        check(DGifGetLine(gif_.get(), row.data(), static_cast<int>(row.size())));
    }

    void skip_pixels() {
        int code_size = 0;
        GifByteType* block = nullptr;
        check(DGifGetCode(gif_.get(), &code_size, &block));
        while (block != nullptr) {
            check(DGifGetCodeNext(gif_.get(), &block));
        }
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };

    static int read_bytes(GifFileType* gif, GifByteType* target, int count) {
        GifDecoder& self = *static_cast<GifDecoder*>(gif->UserData);
        const std::size_t copied = self.unread_.copy(reinterpret_cast<char*>(target), count);
        self.unread_.remove_prefix(copied);
        self.is_cut_short_ = std::cmp_less(copied, count);
        return static_cast<int>(copied);
    }

    // Each block starts with its length.
    void read_extension(GraphicsControlBlock& control) {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(gif_.get(), &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
            check(DGifExtensionToGCB(block[0], block + 1, &control));
        }
        while (block != nullptr) {
            check(DGifGetExtensionNext(gif_.get(), &block));
        }
    }

    void check(int giflib_result) const {
        if (giflib_result == GIF_ERROR) {
            throw_error(gif_->Error);
        }
    }

    [[noreturn]] void throw_error(int error) const {
        const char* const message = GifErrorString(error);
        throw FileError{path_, is_cut_short_ ? "the GIF is cut short"
                                             : concat("the GIF is damaged: ",
                                                      message != nullptr ? message : "bad block")};
    }

    std::string_view unread_;
    const fs::path& path_;
    bool is_cut_short_ = false;
    std::unique_ptr<GifFileType, Closer> gif_;
};

// Returns a transparent image with room for every frame.
Image allocate_gif_frames(std::string_view bytes, const fs::path& path) {
    GifDecoder decoder{bytes, path};
    Size size = decoder.get_screen_size();
    int frame_count = 0;
    std::int64_t pixel_count = 0;
    while (const std::optional<GifFrame> frame = decoder.read_frame_header()) {
        const Rect area = frame->area;
        if (++frame_count == 1) {  // browsers enlarge the screen to hold the first frame
            size = {std::max(size.w, area.x + area.w), std::max(size.h, area.y + area.h)};
        }
        pixel_count += std::int64_t{area.w} * area.h;
        check_animation_size(size, frame_count, path);
        check_decoded_pixels(pixel_count, path);
        decoder.skip_pixels();
    }
    check_animation_size(size, frame_count, path);
    return make_blank_image(size, frame_count, true);
}

// The rows of a frame, in the order that the file stores them.
std::vector<int> list_gif_rows(const GifFrame& frame) {
    using Pass = std::pair<int, int>;  // first row and step
    std::vector<int> rows;
    for (const auto& [first, step] : frame.is_interlaced
                                         ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                         : std::vector<Pass>{{0, 1}}) {
        for (int y = first; y < frame.area.h; y += step) {
            rows.push_back(frame.area.y + y);
        }
    }
    return rows;
}

// `screen` is the part of `image` that holds this frame.
void draw_gif_frame(Image& image, Rect screen, GifDecoder& decoder, const GifFrame& frame,
                    const fs::path& path) {
    if (frame.area.w == 0 || frame.area.h == 0) {
        decoder.skip_pixels();
        return;
    }
    std::vector<GifPixelType> row(frame.area.w);
    for (const int y : list_gif_rows(frame)) {
        decoder.read_row(row);
        const int end = y < screen.h ? std::min(frame.area.x + frame.area.w, screen.w) : 0;
        for (int x = frame.area.x; x < end; ++x) {
            const GifPixelType index = row[x - frame.area.x];
            if (index == frame.control.TransparentColor) {
                if (image.rows[y][screen.x + x].alpha == 0) {
                    image.index_rows[y][screen.x + x] = index;
                }
                continue;
            }
            if (index >= frame.colours.size()) {
                throw FileError{path, concat("the GIF is damaged: index ", int{index},
                                             " is past the end of its colour table")};
            }
            const GifColorType colour = frame.colours[index];
            image.rows[y][screen.x + x] = {colour.Red, colour.Green, colour.Blue, 255};
            image.index_rows[y][screen.x + x] = index;
        }
    }
}

// Copies the frame at `screen` to the frame on its right.
void copy_to_next_frame(Image& image, Rect screen) {
    for (int y = 0; y < screen.h; ++y) {
        const auto copy_row = [&](auto& row) {
            const auto source = row.begin() + screen.x;
            std::copy_n(source, screen.w, source + screen.w);
        };
        copy_row(image.rows[y]);
        copy_row(image.index_rows[y]);
    }
}

}  // namespace

Image read_gif(std::string_view bytes, const fs::path& path) {
    Image image = allocate_gif_frames(bytes, path);
    const Rect bounds{0, 0, image.width / image.frame_count, image.height};
    GifDecoder decoder{bytes, path};
    for (Rect screen = bounds; screen.x < image.width; screen.x += screen.w) {
        const std::optional<GifFrame> frame = decoder.read_frame_header();
        if (!frame) {
            throw FileError{path, "the GIF is damaged: a frame has too few pixels"};
        }
        const bool is_last = screen.x + screen.w == image.width;
        // Some encoders write 4 for DISPOSE_PREVIOUS, and browsers accept it.
        const int disposal = frame->control.DisposalMode;
        const bool restores_previous = disposal == DISPOSE_PREVIOUS || disposal == 4;
        if (!is_last && restores_previous) {
            copy_to_next_frame(image, screen);
        }
        draw_gif_frame(image, screen, decoder, *frame, path);
        if (!is_last && !restores_previous) {
            copy_to_next_frame(image, screen);
        }
        // Browsers ignore the background colour, and clear to transparent.
        if (!is_last && disposal == DISPOSE_BACKGROUND) {
            for_each_pixel(overlap_of(frame->area, bounds), [&](Point point) {
                image.rows[point.y][screen.x + screen.w + point.x] = {};
            });
        }
    }
    return image;
}

}  // namespace engine
