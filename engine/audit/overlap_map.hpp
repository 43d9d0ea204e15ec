#pragma once

#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/sprite.hpp"

namespace engine {

// The ground truth for hitboxes: at which offsets do two sprites' pixels overlap?
// An offset is the position of b's top-left corner, measured from a's.
class OverlapMap {
public:
    // Every frame of `a` meets every frame of `b`. Throws unless each animation has at least one
    // frame, and one size for all of its frames.
    OverlapMap(std::span<const Sprite> a, std::span<const Sprite> b);
    OverlapMap(const Sprite& a, const Sprite& b) : OverlapMap{{&a, 1}, {&b, 1}} {}

    Size get_size_a() const { return size_a_; }
    Size get_size_b() const { return size_b_; }
    int get_pair_count() const { return pair_count_; }

    // Every offset at which the full boxes overlap: -7 to 7 on each axis, for cells of 8.
    Rect offsets() const {
        return {1 - size_b_.w, 1 - size_b_.h, size_a_.w + size_b_.w - 1, size_a_.h + size_b_.h - 1};
    }

    // The number of pairs of frames whose pixels overlap, for any offset.
    int count_overlapping_pairs(Point offset) const {
        const Rect all = offsets();
        const bool is_in_range =
            offset.x >= all.x && offset.x < size_a_.w && offset.y >= all.y && offset.y < size_a_.h;
        return is_in_range ? pair_counts_[(offset.y - all.y) * all.w + offset.x - all.x] : 0;
    }

    // Whether the pixels overlap in every pair of frames.
    bool touches(Point offset) const { return count_overlapping_pairs(offset) == pair_count_; }

    // For each frame, its overlaps at all offsets with all frames of the other animation.
    std::span<const int> get_overlaps_by_frame_a() const { return overlaps_by_frame_a_; }
    std::span<const int> get_overlaps_by_frame_b() const { return overlaps_by_frame_b_; }

private:
    Size size_a_;
    Size size_b_;
    int pair_count_;
    std::vector<int> pair_counts_;
    std::vector<int> overlaps_by_frame_a_;
    std::vector<int> overlaps_by_frame_b_;
};

}  // namespace engine
