#include "engine/audit/verdict.hpp"

#include <algorithm>
#include <array>

namespace engine {

namespace {

constexpr std::array<std::string_view, 4> verdict_names{"clear", "true hit", "phantom", "miss"};

}  // namespace

std::string_view name_of(Verdict verdict) {
    return verdict_names[static_cast<int>(verdict)];
}

BoxPair inset_boxes(const OverlapMap& map, int inset) {
    const auto make_box = [inset](Size size) { return shrunk(Rect{0, 0, size.w, size.h}, inset); };
    return {make_box(map.get_size_a()), make_box(map.get_size_b())};
}

int max_inset(const OverlapMap& map) {
    const auto [a, b] = inset_boxes(map, 0);
    return (std::min({a.w, a.h, b.w, b.h}) - 1) / 2;
}

Verdict verdict_at(const OverlapMap& map, BoxPair boxes, Point offset) {
    const bool hit = is_hit(boxes.a, moved(boxes.b, offset));
    return verdict_of(hit, hit ? map.touches(offset) : map.count_overlapping_pairs(offset) > 0);
}

Counts count_verdicts(const OverlapMap& map, BoxPair boxes) {
    Counts counts;
    for_each_pixel(map.offsets(), [&](Point offset) {
        const int overlap_count = map.count_overlapping_pairs(offset);
        if (is_hit(boxes.a, moved(boxes.b, offset))) {
            counts.true_hits += overlap_count;
            counts.phantoms += map.get_pair_count() - overlap_count;
        } else {
            counts.misses += overlap_count;
        }
    });
    return counts;
}

}  // namespace engine
