// In an image enlarged by N, every column or row that differs from the one before it is at a
// multiple of N, and detailed art has several such changes in a row, exactly N apart.
#include "engine/formats/enlargement.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace engine {
namespace {

constexpr int min_exact_run = 3;
constexpr int min_irregular_run = 4;
constexpr int max_irregular_factor = 32;
// With fewer changes, or a smaller result, a common factor is probably a coincidence.
constexpr int min_possible_changes = 5;
constexpr int min_possible_side = 8;

using ChangeGaps = std::array<std::vector<int>, 2>;  // along x and along y

// The distances from the image's edge to the first change, and from each change to the next.
ChangeGaps measure_change_gaps(const KeyedImage& image) {
    const Rect bounds = image.get_bounds();
    std::array changes{std::vector<char>(bounds.w), std::vector<char>(bounds.h)};
    for_each_pixel(bounds, [&](Point at) {
        // In detailed art the first few pixels settle each column and row.
        if (changes[0][at.x] == 0 && image.get_pixel(at) != image.get_pixel({at.x - 1, at.y})) {
            changes[0][at.x] = 1;
        }
        if (changes[1][at.y] == 0 && image.get_pixel(at) != image.get_pixel({at.x, at.y - 1})) {
            changes[1][at.y] = 1;
        }
    });
    ChangeGaps gaps;
    for (const int axis : {0, 1}) {
        int previous = 0;
        for (int position = 1; position < std::ssize(changes[axis]); ++position) {
            if (changes[axis][position] != 0) {
                gaps[axis].push_back(position - previous);
                previous = position;
            }
        }
    }
    return gaps;
}

// Whether both axes have `length` consecutive gaps from `low` to `high`.
bool has_gap_runs(const ChangeGaps& gaps, int length, int low, int high) {
    return std::ranges::all_of(gaps, [=](const std::vector<int>& axis) {
        const auto is_in_range = [=](int gap, int /*unused*/) { return low <= gap && gap <= high; };
        return !std::ranges::search_n(axis, length, 0, is_in_range).empty();
    });
}

}  // namespace

Enlargement measure_enlargement(const KeyedImage& image) {
    const Rect bounds = image.get_bounds();
    const ChangeGaps gaps = measure_change_gaps(image);
    int factor = image.get_frame_count() > 1 ? bounds.w / image.get_frame_count() : 0;
    int gap_count = 0;
    int unit_gap_count = 0;
    for (const std::vector<int>& axis : gaps) {
        for (const int gap : axis) {
            factor = std::gcd(factor, gap);
            ++gap_count;
            unit_gap_count += gap == 1 ? 1 : 0;
        }
    }
    if (factor > 1 && has_gap_runs(gaps, min_exact_run, factor, factor)) {
        return {Enlargement::Kind::exact, factor};
    }
    for (int gap = max_irregular_factor; gap > 1 && 4 * unit_gap_count <= gap_count; --gap) {
        if (has_gap_runs(gaps, min_irregular_run, gap, gap + 1)) {
            const bool is_larger = has_gap_runs(gaps, min_irregular_run, gap + 1, gap + 1);
            return {Enlargement::Kind::irregular, is_larger ? gap + 1 : gap};
        }
    }
    if (factor > 1 && gap_count >= min_possible_changes &&
        std::min(bounds.w, bounds.h) >= min_possible_side * factor) {
        return {Enlargement::Kind::possible, factor};
    }
    return {};
}

}  // namespace engine
