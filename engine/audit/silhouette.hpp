#pragma once

#include <span>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/sprite.hpp"

namespace engine {

// Counts the opaque pixels of all frames in any box with four look-ups: a summed-area table.
class Silhouette {
public:
    explicit Silhouette(std::span<const Sprite> frames);

    Rect get_cell() const { return cell_; }

    // The box must be inside the cell.
    int count_pixels(Rect box) const;

    // The pixels that the box and the silhouette share, over those that either covers.
    // 1 is a perfect fit.
    double measure_fit(Rect box) const;

private:
    int get_index(int x, int y) const { return y * (cell_.w + 1) + x; }

    Rect cell_;
    int frame_count_;
    std::vector<int> sums_;  // for each corner of a pixel, the opaque ones above and left of it
};

}  // namespace engine
