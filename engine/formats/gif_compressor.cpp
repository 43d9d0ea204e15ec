#include "engine/formats/gif_compressor.hpp"

#include <algorithm>
#include <utility>

namespace engine {
namespace {

// Codes have at most 12 bits. The last one is never assigned, and stands for the empty prefix.
constexpr int lzw_code_limit = 4095;
constexpr int lzw_empty_prefix = lzw_code_limit;

}  // namespace

GifCompressor::GifCompressor(int bits_per_pixel)
    : bits_per_pixel_{bits_per_pixel},
      clear_code_{1 << bits_per_pixel},
      chain_indices_(get_chain_key(lzw_empty_prefix + 1, 0)),
      chains_(1) {}

void GifCompressor::start_image() {
    code_bit_count_ = bits_per_pixel_ + 1;
    next_code_ = 0;
    prefix_ = lzw_empty_prefix;
    pending_run_ = {0, 0};
    bytes_.clear();
    pending_bits_ = 0;
    pending_bit_count_ = 0;
    reset_dictionary();
}

void GifCompressor::add_runs(std::span<const PixelRun> runs) {
    for (const PixelRun run : runs) {
        if (run.colour == pending_run_.colour) {
            pending_run_.length += run.length;
        } else {
            compress_run(std::exchange(pending_run_, run));
        }
    }
}

std::span<const std::uint8_t> GifCompressor::finish() {
    compress_run(pending_run_);
    write_code(prefix_);
    write_code(clear_code_ + 1);  // the end-of-information code
    if (pending_bit_count_ > 0) {
        bytes_.push_back(static_cast<std::uint8_t>(pending_bits_));
    }
    return bytes_;
}

void GifCompressor::compress_run(PixelRun run) {
    while (run.length > 0) {
        const int key = get_chain_key(prefix_, run.colour);
        const std::vector<std::uint16_t>& codes = chains_[chain_indices_[key]].codes;
        if (const int matched = std::min(run.length, static_cast<int>(codes.size())); matched > 0) {
            prefix_ = codes[matched - 1];
            run.length -= matched;
        }
        if (run.length > 0) {
            write_code(std::exchange(prefix_, lzw_empty_prefix));
            if (next_code_ < lzw_code_limit) {
                add_code(key, next_code_++);
            } else {
                reset_dictionary();
            }
        }
    }
}

int GifCompressor::get_chain_key(int prefix, int colour) const {
    return (prefix << bits_per_pixel_) + colour;
}

void GifCompressor::add_code(int key, int code) {
    if (chain_indices_[key] == 0) {
        chain_indices_[key] = static_cast<std::uint16_t>(chain_count_++);
        if (std::ssize(chains_) < chain_count_) {
            chains_.emplace_back();
        }
    }
    Chain& chain = chains_[chain_indices_[key]];
    chain.key = key;
    chain.codes.push_back(static_cast<std::uint16_t>(code));
}

// The chains keep their memory for the next dictionary.
void GifCompressor::reset_dictionary() {
    write_code(clear_code_);
    for (Chain& chain : std::span{chains_}.first(chain_count_)) {
        chain_indices_[chain.key] = 0;
        chain.codes.clear();
    }
    chain_count_ = 1;
    for (int colour = 0; colour < clear_code_; ++colour) {
        add_code(get_chain_key(lzw_empty_prefix, colour), colour);
    }
    next_code_ = clear_code_ + 2;
    code_bit_count_ = bits_per_pixel_ + 1;
}

void GifCompressor::write_code(int code) {
    pending_bits_ |= static_cast<std::uint32_t>(code) << pending_bit_count_;
    for (pending_bit_count_ += code_bit_count_; pending_bit_count_ >= 8; pending_bit_count_ -= 8) {
        bytes_.push_back(static_cast<std::uint8_t>(pending_bits_));
        pending_bits_ >>= 8;
    }
    if (next_code_ >= 1 << code_bit_count_) {
        ++code_bit_count_;
    }
}

}  // namespace engine
