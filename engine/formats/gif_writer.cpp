#include "engine/formats/gif_writer.hpp"

#include <gif_lib.h>

#include <bit>
#include <cmath>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace engine {
namespace {

// Delays are in hundredths of a second. Browsers take anything below 2 for 10.
constexpr long long min_delay = 2;
constexpr long long max_delay = 0xffff;

// The identifier of an application extension, which viewers skip.
constexpr std::string_view gif_mark = "CANDYHNT1.0";

std::span<const Colour> get_canvas_row(const Canvas& canvas, int y) {
    return canvas.pixels().subspan(static_cast<std::size_t>(y) * canvas.width(), canvas.width());
}

// The smallest box around all that differs. A GIF frame cannot be empty, so it is at least 1 by 1.
Rect find_changed_area(const Canvas& before, const Canvas& after) {
    Point first{after.width(), after.height()};
    Point last{0, 0};
    for (int y = 0; y < after.height(); ++y) {
        const std::span<const Colour> was = get_canvas_row(before, y);
        const std::span<const Colour> now = get_canvas_row(after, y);
        if (!std::equal(was.begin(), was.end(), now.begin())) {
            const auto left = std::mismatch(was.begin(), was.end(), now.begin()).first;
            const auto right = std::mismatch(was.rbegin(), was.rend(), now.rbegin()).first;
            first = {std::min(first.x, static_cast<int>(left - was.begin())), std::min(first.y, y)};
            last = {std::max(last.x, static_cast<int>(was.rend() - right) - 1), y};
        }
    }
    return first.y > last.y ? Rect{0, 0, 1, 1}
                            : Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

}  // namespace

void GifWriter::Closer::operator()(GifFileType* gif) const {
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(Sink sink, const Palette& palette, int scale)
    : sink_{std::move(sink)},
      gif_{EGifOpen(this, write_bytes, nullptr)},
      scale_{scale},
      unchanged_{static_cast<Colour>(palette.colours().size())},
      compressor_{std::bit_width(unchanged_)} {
    if (!gif_) {
        throw std::bad_alloc{};
    }
    std::vector<GifColorType> colours(std::bit_ceil(unchanged_ + 1U));
    std::ranges::transform(palette.colours(), colours.begin(), [](Rgb rgb) {
        const std::array<std::uint8_t, 4> rgba = bytes_of(rgb);
        return GifColorType{rgba[0], rgba[1], rgba[2]};
    });
    const int count = static_cast<int>(colours.size());
    const ColorMapObject colour_map{count, GifBitSize(count), false, colours.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), screen_width * scale, screen_height * scale, 8, 0,
                            &colour_map));

    constexpr std::string_view looping_extension = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), looping_extension.size(), looping_extension.data()));
    check(EGifPutExtensionBlock(gif_.get(), forever.size(), forever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));

    constexpr std::array<GifByteType, 1> mark_data{0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), gif_mark.size(), gif_mark.data()));
    check(EGifPutExtensionBlock(gif_.get(), mark_data.size(), mark_data.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add(const Canvas& frame, double seconds) {
    if (frame != pending_frame_) {
        if (seconds_added_ > 0) {
            write_pending_frame();
        }
        pending_frame_ = frame;
    }
    seconds_added_ += seconds;
}

void GifWriter::finish() {
    write_pending_frame();
    gif_.reset();
    flush_buffer();
}

int GifWriter::write_bytes(GifFileType* gif, const unsigned char* bytes, int count) {
    static_cast<GifWriter*>(gif->UserData)
        ->buffer_.append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void GifWriter::check(int giflib_result) const {
    if (giflib_result != GIF_OK) {
        throw std::runtime_error{concat("cannot encode the GIF: giflib error ", gif_->Error)};
    }
}

void GifWriter::flush_buffer() {
    sink_(buffer_);
    buffer_.clear();
}

// Each delay is rounded against the running total, so the rounding never adds up.
void GifWriter::write_pending_frame() {
    const long long due = std::llround(seconds_added_ * 100);
    do {
        const long long delay = std::clamp(due - hundredths_written_, min_delay, max_delay);
        write_image(static_cast<int>(delay));
        hundredths_written_ += delay;
    } while (hundredths_written_ < due);
}

void GifWriter::write_image(int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged_};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Rect area = find_changed_area(shown_, pending_frame_);
    const int scale = scale_;
    check(EGifPutImageDesc(gif_.get(), area.x * scale, area.y * scale, area.w * scale,
                           area.h * scale, false, nullptr));
    compressor_.start_image();
    std::vector<PixelRun> runs;
    for (int y = area.y; y < area.y + area.h; ++y) {
        const std::span<const Colour> before = get_canvas_row(shown_, y);
        const std::span<const Colour> after = get_canvas_row(pending_frame_, y);
        runs.clear();
        for (int x = area.x; x < area.x + area.w; ++x) {
            const Colour colour = before[x] == after[x] ? unchanged_ : after[x];
            if (runs.empty() || runs.back().colour != colour) {
                runs.push_back({colour, 0});
            }
            runs.back().length += scale;
        }
        for (int copy = 0; copy < scale; ++copy) {
            compressor_.add_runs(runs);
        }
    }
    write_code_blocks(compressor_.finish());
    shown_ = pending_frame_;
    flush_buffer();
}

// Each block starts with its length, and a null block ends the image.
void GifWriter::write_code_blocks(std::span<const std::uint8_t> codes) {
    std::array<GifByteType, 256> block{};
    while (!codes.empty()) {
        block[0] = static_cast<GifByteType>(std::min(codes.size(), block.size() - 1));
        std::ranges::copy(codes.first(block[0]), block.begin() + 1);
        check(EGifPutCodeNext(gif_.get(), block.data()));
        codes = codes.subspan(block[0]);
    }
    check(EGifPutCodeNext(gif_.get(), nullptr));
}

bool has_gif_mark(std::string_view header) {
    return header.starts_with("GIF89a") && header.contains(concat("!\xff\x0b", gif_mark));
}

}  // namespace engine
