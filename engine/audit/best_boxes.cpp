// The offsets at which two boxes hit form a rectangle, and every rectangle of offsets belongs to
// some pair of boxes. So the best pair is found in two steps: the largest rectangle of offsets that
// all touch, and then the boxes that give it.
#include "engine/audit/best_boxes.hpp"

#include <cmath>

#include "engine/audit/silhouette.hpp"

namespace engine {

namespace {

// A box's position and length along x or y, so that one function can serve for both.
struct Axis {
    int Rect::* start;
    int Rect::* length;
};

constexpr Axis across{&Rect::x, &Rect::w};
constexpr Axis down{&Rect::y, &Rect::h};

// Each axis is fitted with the other fixed, so a later round can improve on an earlier one.
constexpr int fitting_rounds = 3;

// Calls `visit` with every all-touching rectangle that cannot grow up or sideways. Row by row, the
// columns of touching offsets form a histogram, and a stack holds the bars that are still open.
template <class Visit>
void for_each_touching_rectangle(const OverlapMap& map, Visit visit) {
    struct Bar {
        int left, height;
    };
    const Rect all = map.offsets();
    std::vector<int> heights(all.w + 1);  // the spare column never touches, so it closes every bar
    std::vector<Bar> open;
    for (int y = all.y; y < all.y + all.h; ++y) {
        for (int x = all.x; x <= all.x + all.w; ++x) {
            int& height = heights[x - all.x];
            height = map.touches({x, y}) ? height + 1 : 0;
            int left = x;
            for (; !open.empty() && open.back().height > height; open.pop_back()) {
                left = open.back().left;
                visit(Rect{left, y + 1 - open.back().height, x - left, open.back().height});
            }
            if (height > (open.empty() ? 0 : open.back().height)) {
                open.push_back({left, height});
            }
        }
    }
}

double find_centre_of_mass(const Silhouette& shape, Axis axis) {
    const Rect cell = shape.get_cell();
    Rect slice = cell;
    slice.*axis.length = 1;
    double moment = 0;
    for (; slice.*axis.start < cell.*axis.length; ++(slice.*axis.start)) {
        moment += static_cast<double>(slice.*axis.start) * shape.count_pixels(slice);
    }
    return moment / std::max(shape.count_pixels(cell), 1);
}

// Among equals, it takes the one centred nearest to where the two sprites have the same centre of
// mass.
Rect find_largest_touching_rectangle(const OverlapMap& map, const Silhouette& a,
                                     const Silhouette& b) {
    const double middle_x = find_centre_of_mass(a, across) - find_centre_of_mass(b, across);
    const double middle_y = find_centre_of_mass(a, down) - find_centre_of_mass(b, down);
    const auto get_rank = [=](Rect offsets) {
        const double off_centre = std::abs(offsets.x + (offsets.w - 1) / 2.0 - middle_x) +
                                  std::abs(offsets.y + (offsets.h - 1) / 2.0 - middle_y);
        return std::pair{offsets.w * offsets.h, -off_centre};
    };
    Rect best{};
    for_each_touching_rectangle(map, [&](Rect offsets) {
        if (get_rank(offsets) > get_rank(best)) {
            best = offsets;
        }
    });
    return best;
}

// Boxes hit from the offset at which b's last pixel meets a's first, up to the one at which b's
// first meets a's last. So any choice of a's two ends settles b's, and this tries them all.
BoxPair fit_along_axis(Axis axis, BoxPair boxes, Rect offsets, const Silhouette& a,
                       const Silhouette& b) {
    const int size = a.get_cell().*axis.length;
    const int size_b = b.get_cell().*axis.length;
    const int lowest = offsets.*axis.start;
    const int highest = lowest + offsets.*axis.length - 1;
    BoxPair best = boxes;
    double best_fit = -1;
    for (int a_first = 0; a_first < size; ++a_first) {
        for (int a_last = a_first; a_last < size; ++a_last) {
            const int b_first = a_last - highest;
            const int b_last = a_first - lowest;
            if (b_first < 0 || b_first > b_last || b_last >= size_b) {
                continue;
            }
            boxes.a.*axis.start = a_first;
            boxes.a.*axis.length = a_last - a_first + 1;
            boxes.b.*axis.start = b_first;
            boxes.b.*axis.length = b_last - b_first + 1;
            // A product, because a sum could give one sprite a fine box and the other a sliver.
            if (const double fit = a.measure_fit(boxes.a) * b.measure_fit(boxes.b);
                fit > best_fit) {
                best = boxes;
                best_fit = fit;
            }
        }
    }
    return best;
}

}  // namespace

std::optional<BoxPair> find_best_boxes(const OverlapMap& map, std::span<const Sprite> a,
                                       std::span<const Sprite> b) {
    const Silhouette shape_a{a};
    const Silhouette shape_b{b};
    const Rect offsets = find_largest_touching_rectangle(map, shape_a, shape_b);
    if (offsets.w == 0) {
        return std::nullopt;
    }
    BoxPair boxes = inset_boxes(map, 0);
    for (int round = 0; round < fitting_rounds; ++round) {
        for (const Axis axis : {across, down}) {
            boxes = fit_along_axis(axis, boxes, offsets, shape_a, shape_b);
        }
    }
    return boxes;
}

}  // namespace engine
