#include "engine/audit/silhouette.hpp"

#include "engine/core/palette.hpp"

namespace engine {

Silhouette::Silhouette(std::span<const Sprite> frames)
    : cell_{0, 0, frames.front().width(), frames.front().height()},
      frame_count_{static_cast<int>(frames.size())},
      sums_((cell_.w + 1) * (cell_.h + 1)) {
    for (int y = 0; y < cell_.h; ++y) {
        int in_row = 0;
        for (int x = 0; x < cell_.w; ++x) {
            for (const Sprite& frame : frames) {
                in_row += frame.at(x, y) != colour::transparent ? 1 : 0;
            }
            sums_[get_index(x + 1, y + 1)] = sums_[get_index(x + 1, y)] + in_row;
        }
    }
}

int Silhouette::count_pixels(Rect box) const {
    const int right = box.x + box.w;
    const int bottom = box.y + box.h;
    return sums_[get_index(right, bottom)] - sums_[get_index(box.x, bottom)] -
           sums_[get_index(right, box.y)] + sums_[get_index(box.x, box.y)];
}

double Silhouette::measure_fit(Rect box) const {
    const int shared = count_pixels(box);
    return static_cast<double>(shared) /
           (box.w * box.h * frame_count_ + count_pixels(cell_) - shared);
}

}  // namespace engine
