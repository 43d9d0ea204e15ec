// A pixel of b at q meets a pixel of a at p when the offset is p - q. So the overlapping offsets
// are the union of copies of a, one shifted by -q for each q. With a bit for each offset, one `|`
// merges 64 of them.
#include "engine/audit/overlap_map.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <utility>

#include "engine/core/palette.hpp"

namespace engine {

namespace {

using BitRows = std::vector<std::uint64_t>;  // each row is `row_words` long
constexpr int word_bits = 64;

Size get_frame_size(std::span<const Sprite> frames) {
    const auto get_size = [](const Sprite& frame) { return Size{frame.width(), frame.height()}; };
    if (frames.empty() ||
        std::ranges::count(frames, get_size(frames.front()), get_size) != std::ssize(frames)) {
        throw std::invalid_argument{"an animation needs one or more frames of one size"};
    }
    return get_size(frames.front());
}

BitRows make_opacity_bits(const Sprite& sprite, int row_words) {
    BitRows bits(sprite.height() * row_words);
    for_each_pixel({0, 0, sprite.width(), sprite.height()}, [&](Point at) {
        if (sprite.at(at.x, at.y) != colour::transparent) {
            bits[at.y * row_words + at.x / word_bits] |= std::uint64_t{1} << at.x % word_bits;
        }
    });
    return bits;
}

bool get_bit(const BitRows& bits, int row_words, Point at) {
    return (bits[at.y * row_words + at.x / word_bits] >> at.x % word_bits & 1) != 0;
}

// Bit (0, 0) of the result is the lowest offset.
BitRows find_overlaps(BitRows a, const BitRows& b, Size size_b, int row_words) {
    BitRows overlaps(a.size() + b.size() - row_words);
    for (int x = size_b.w - 1; x >= 0; --x) {
        for (int y = 0; y < size_b.h; ++y) {
            if (get_bit(b, row_words, {x, y})) {
                const auto target = std::span{overlaps}.subspan((size_b.h - 1 - y) * row_words);
                std::ranges::transform(a, target, target.begin(), std::bit_or{});
            }
        }
        // Moves a one pixel right. Its rows are wide enough for every offset.
        std::uint64_t carry = 0;
        for (std::uint64_t& word : a) {
            carry = std::exchange(word, word << 1 | carry) >> (word_bits - 1);
        }
    }
    return overlaps;
}

}  // namespace

OverlapMap::OverlapMap(std::span<const Sprite> a, std::span<const Sprite> b)
    : size_a_{get_frame_size(a)},
      size_b_{get_frame_size(b)},
      pair_count_{static_cast<int>(a.size() * b.size())},
      pair_counts_(offsets().w * offsets().h),
      overlaps_by_frame_a_(a.size()),
      overlaps_by_frame_b_(b.size()) {
    const Rect area{0, 0, offsets().w, offsets().h};
    const int row_words = (area.w + word_bits - 1) / word_bits;
    std::vector<BitRows> frames_b;
    for (const Sprite& frame : b) {
        frames_b.push_back(make_opacity_bits(frame, row_words));
    }
    for (std::size_t i = 0; i < a.size(); ++i) {
        const BitRows frame_a = make_opacity_bits(a[i], row_words);
        for (std::size_t j = 0; j < b.size(); ++j) {
            const BitRows overlaps = find_overlaps(frame_a, frames_b[j], size_b_, row_words);
            int overlap_count = 0;
            for_each_pixel(area, [&](Point at) {
                const int bit = get_bit(overlaps, row_words, at) ? 1 : 0;
                pair_counts_[at.y * area.w + at.x] += bit;
                overlap_count += bit;
            });
            overlaps_by_frame_a_[i] += overlap_count;
            overlaps_by_frame_b_[j] += overlap_count;
        }
    }
}

}  // namespace engine
