// Is a hitbox fair? Ask is_hit at every offset, and compare its answer with the pixels.
#pragma once

#include <string_view>

#include "engine/audit/overlap_map.hpp"

namespace engine {

enum class Verdict {
    clear,     // no hit, and no pixels overlap
    true_hit,  // a hit, and pixels overlap
    phantom,   // a hit, but no pixels overlap
    miss       // no hit, but pixels overlap
};

// "clear", "true hit", "phantom" or "miss"
std::string_view name_of(Verdict verdict);

constexpr Verdict verdict_of(bool hit, bool pixels_overlap) {
    if (hit) {
        return pixels_overlap ? Verdict::true_hit : Verdict::phantom;
    }
    return pixels_overlap ? Verdict::miss : Verdict::clear;
}

// A hitbox for each sprite, measured from the top-left corner of its own cell.
struct BoxPair {
    Rect a, b;

    friend bool operator==(BoxPair, BoxPair) = default;
};

// Both cells' full boxes, with every side moved inward.
BoxPair inset_boxes(const OverlapMap& map, int inset);

// The largest inset that leaves both boxes an area.
int max_inset(const OverlapMap& map);

// For animations, it is a phantom or a miss if any pair of frames has one.
Verdict verdict_at(const OverlapMap& map, BoxPair boxes, Point offset);

inline Verdict verdict_at(const OverlapMap& map, int inset, Point offset) {
    return verdict_at(map, inset_boxes(map, inset), offset);
}

// How many of the map's offsets get each verdict, summed over all pairs of frames.
struct Counts {
    int true_hits = 0;
    int phantoms = 0;
    int misses = 0;

    int hits() const { return true_hits + phantoms; }
    int touching() const { return true_hits + misses; }

    friend bool operator==(Counts, Counts) = default;
};

Counts count_verdicts(const OverlapMap& map, BoxPair boxes);

inline Counts count_verdicts(const OverlapMap& map, int inset) {
    return count_verdicts(map, inset_boxes(map, inset));
}

}  // namespace engine
