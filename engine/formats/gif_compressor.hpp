// GIF's LZW compression, fed with runs of equal pixels. giflib's own compressor takes a step for
// each pixel, and at scale 32 a frame has 20 million of them but few runs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace engine {

struct PixelRun {
    std::uint8_t colour;
    int length;
};

// Compresses one image after another, whose colours have `bits_per_pixel` bits, from 2 to 8.
class GifCompressor {
public:
    explicit GifCompressor(int bits_per_pixel);

    void start_image();
    void add_runs(std::span<const PixelRun> runs);

    // Returns the code stream, not yet split into blocks. It is valid until start_image.
    std::span<const std::uint8_t> finish();

private:
    // The dictionary's codes for one prefix followed by 1, 2, 3 and more pixels of one colour, so
    // that a whole run is matched in one step.
    struct Chain {
        int key = 0;
        std::vector<std::uint16_t> codes;
    };

    void compress_run(PixelRun run);
    int get_chain_key(int prefix, int colour) const;
    void add_code(int key, int code);
    void reset_dictionary();
    void write_code(int code);

    int bits_per_pixel_;
    int clear_code_;
    int next_code_ = 0;
    int code_bit_count_ = 0;
    int prefix_ = 0;  // the code of the pixels that are matched but not yet written
    PixelRun pending_run_{0, 0};

    std::vector<std::uint16_t> chain_indices_;  // by key; 0 is a chain that stays empty
    std::vector<Chain> chains_;
    int chain_count_ = 1;

    std::vector<std::uint8_t> bytes_;
    std::uint32_t pending_bits_ = 0;
    int pending_bit_count_ = 0;
};

}  // namespace engine
