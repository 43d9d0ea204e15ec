#include "engine/formats/grid_axis_search.hpp"

#include <algorithm>
#include <span>

namespace engine {
namespace {

constexpr int max_detected_cell_side = 256;
constexpr int max_detected_margin = 32;
constexpr int max_detected_spacing = 64;

// One entry for each column, or for each row.
class AxisProfile {
public:
    AxisProfile(const KeyedImage& image, SheetAxis axis)
        : length_{axis == SheetAxis::x ? image.get_bounds().w : image.get_bounds().h},
          touching_(length_),
          matching_(length_),
          next_art_(length_ + 1, length_),
          art_end_(length_ + 1) {
        const Point step = axis == SheetAxis::x ? Point{1, 0} : Point{0, 1};
        for_each_pixel(image.get_bounds(), [&](Point at) {
            if (const Rgba pixel = image.get_pixel(at); pixel.alpha != 0) {
                const int line = axis == SheetAxis::x ? at.x : at.y;
                const Rgba previous = image.get_pixel({at.x - step.x, at.y - step.y});
                touching_[line] += previous.alpha != 0 ? 1 : 0;
                matching_[line] += previous == pixel ? 1 : 0;
                next_art_[line] = line;
                art_end_[line + 1] = line + 1;
            }
        });
        for (int line = 1; line <= length_; ++line) {
            art_end_[line] = std::max(art_end_[line], art_end_[line - 1]);
            int& next = next_art_[length_ - line];
            next = std::min(next, next_art_[length_ - line + 1]);
        }
    }

    int get_length() const { return length_; }
    int find_first_art() const { return next_art_[0]; }
    bool has_art_around(int line) const {
        return next_art_[0] + min_detected_cell_side <= line &&
               line + min_detected_cell_side <= art_end_[length_];
    }

    // Nothing if art lies outside the cells, or a cell's edge cuts it.
    std::optional<AxisCandidate> evaluate_axis(GridAxis axis) const {
        const int end = axis.get_start(axis.count) - axis.spacing;
        if (next_art_[end] != length_) {
            return std::nullopt;
        }
        AxisCandidate candidate{axis};
        bool reaches_start = false;
        for (int index = 0; index < axis.count; ++index) {
            const int start = axis.get_start(index);
            if (index > 0 && next_art_[start - axis.spacing] < start) {
                return std::nullopt;
            }
            if (touching_[start] != 0) {
                if (axis.margin != 0 || end != length_ || !is_seam(start, axis.size - 1, 2)) {
                    return std::nullopt;
                }
                candidate.has_contact = true;
            }
            if (const int before = next_art_[start] - start; before < axis.size) {
                const int after = start + axis.size - art_end_[start + axis.size];
                ++candidate.occupied_count;
                candidate.art_end = std::max(candidate.art_end, axis.size - after);
                candidate.centring_error += (before - after) * (before - after);
                reaches_start = reaches_start || before == 0;
            }
        }
        // Some exporters put spacing after the last cell too.
        candidate.is_exact = length_ - end == axis.margin ||
                             (length_ - end == axis.margin + axis.spacing && reaches_start);
        candidate.is_tight = reaches_start && candidate.art_end == axis.size;
        return candidate;
    }

    // Whether `ratio` times fewer pixels touch, or match in colour, across `line` than across the
    // best line within `reach` on each side. Colours count only in art that has flat areas.
    bool is_seam(int line, int reach, int ratio) const {
        const auto find_peak = [=, this](std::span<const int> counts) {
            const int before = std::min(reach, line);
            const int after = std::min(reach, length_ - line - 1);
            return std::min(std::ranges::max(counts.subspan(line - before, before)),
                            std::ranges::max(counts.subspan(line + 1, after)));
        };
        return reach > 0 && (ratio * touching_[line] <= find_peak(touching_) ||
                             (2 * ratio * matching_[line] <= find_peak(matching_) &&
                              2 * find_peak(matching_) >= find_peak(touching_)));
    }

private:
    int length_;
    std::vector<int> touching_;  // opaque pixels whose neighbour in the previous line is opaque
    std::vector<int> matching_;  // those whose neighbour has the same colour
    std::vector<int> next_art_;  // the first line with art at or after this one
    std::vector<int> art_end_;   // one past the last line with art before this one
};

}  // namespace

std::vector<AxisCandidate> list_axis_candidates(const KeyedImage& image, SheetAxis axis,
                                                std::optional<int> size) {
    const AxisProfile profile{image, axis};
    const int length = profile.get_length();
    std::vector<AxisCandidate> candidates;
    for (int margin = 0; margin <= std::min(profile.find_first_art(), max_detected_margin);
         ++margin) {
        for (int spacing = 0; spacing <= max_detected_spacing; ++spacing) {
            for (int side = size.value_or(min_detected_cell_side);
                 side <= std::min(size.value_or(max_detected_cell_side), length - margin); ++side) {
                const int count = (length - margin + spacing) / (side + spacing);
                const auto candidate = profile.evaluate_axis({side, count, margin, spacing});
                if (candidate && (candidate->is_exact || candidate->is_tight)) {
                    candidates.push_back(*candidate);
                }
            }
        }
    }
    return candidates;
}

bool has_internal_seam(const KeyedImage& image, SheetAxis axis) {
    const AxisProfile profile{image, axis};
    const int length = profile.get_length();
    for (int line = standard_cell_side; line <= length - standard_cell_side; ++line) {
        if (profile.has_art_around(line) && profile.is_seam(line, length, 4)) {
            return true;
        }
    }
    return false;
}

}  // namespace engine
