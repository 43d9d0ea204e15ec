#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/canvas.hpp"
#include "engine/formats/gif_compressor.hpp"

struct GifFileType;

namespace engine {

// Many viewers slow down a GIF that is faster than this.
inline constexpr int max_gif_frames_per_second = 30;

// Streams screen-sized frames to a looping GIF, storing only what changed from one to the next.
// The file carries our mark. Its bytes go to `sink` in pieces, and whatever that throws passes on.
class GifWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    GifWriter(Sink sink, const Palette& palette, int scale = 1);

    void add(const Canvas& frame, double seconds);
    void finish();

private:
    struct Closer {
        void operator()(GifFileType* gif) const;
    };

    static int write_bytes(GifFileType* gif, const unsigned char* bytes, int count);
    void check(int giflib_result) const;
    void flush_buffer();
    void write_pending_frame();
    void write_image(int hundredths);
    void write_code_blocks(std::span<const std::uint8_t> codes);

    Sink sink_;
    std::string buffer_;  // filled by giflib, whose C code no exception of sink_ may cross
    std::unique_ptr<GifFileType, Closer> gif_;
    int scale_;
    Colour unchanged_;  // the transparent index: the first that the palette does not use
    GifCompressor compressor_;

    Canvas shown_{screen_width, screen_height, colour::transparent};
    Canvas pending_frame_ = shown_;  // held back until it is known how long it lasts
    double seconds_added_ = 0;
    long long hundredths_written_ = 0;
};

// Whether `header`, the start of a file, comes from a GifWriter.
bool has_gif_mark(std::string_view header);

}  // namespace engine
