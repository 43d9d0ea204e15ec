#include "engine/formats/cell_edges.hpp"

#include <algorithm>
#include <array>

namespace engine {
namespace {

// How many lines on each side of an edge it is compared with.
constexpr int edge_context_depth = 3;

// The pairs of neighbouring pixels across one line.
struct PairCounts {
    int occupied = 0;      // at least one pixel is opaque
    int touching = 0;      // both are opaque
    int matching = 0;      // both have the same colour
    int first_colour = 0;  // both have the colour of the first matching pair
    int diagonal = 0;      // one touches a neighbour of the other
};

// Depth 0 is the first row or column of pixels after the edge, and -1 the last one before it.
class EdgeView {
public:
    EdgeView(const KeyedImage& image, Rect cell, CellSide side)
        : image_{image},
          cell_{cell},
          is_vertical_{side == CellSide::left || side == CellSide::right} {
        cell_.x += side == CellSide::right ? cell.w : 0;
        cell_.y += side == CellSide::bottom ? cell.h : 0;
    }

    // Between `depth` - 1 and `depth`.
    PairCounts count_pairs(int depth) const {
        PairCounts counts;
        Rgba first_colour;
        for (int i = 0; i < get_length(); ++i) {
            const Rgba before = get_pixel(depth - 1, i);
            const Rgba after = get_pixel(depth, i);
            const bool is_matching = before.alpha != 0 && before == after;
            first_colour = is_matching && counts.matching == 0 ? before : first_colour;
            counts.occupied += before.alpha != 0 || after.alpha != 0 ? 1 : 0;
            counts.touching += before.alpha != 0 && after.alpha != 0 ? 1 : 0;
            counts.matching += is_matching ? 1 : 0;
            counts.first_colour += is_matching && before == first_colour ? 1 : 0;
            counts.diagonal += before.alpha != 0 && (get_pixel(depth, i - 1).alpha != 0 ||
                                                     get_pixel(depth, i + 1).alpha != 0)
                                   ? 1
                                   : 0;
        }
        return counts;
    }

    // Whether a pair with one opaque pixel lies between touching pairs. A smooth silhouette changes
    // only at its ends.
    bool is_ragged() const {
        bool has_touched = false;
        bool has_notch = false;
        for (int i = 0; i < get_length(); ++i) {
            const int opaque_count = (get_pixel(-1, i).alpha + get_pixel(0, i).alpha) / 255;
            if (opaque_count == 2 && has_notch) {
                return true;
            }
            has_notch = opaque_count == 1 && has_touched;
            has_touched = opaque_count == 2 || has_notch;
        }
        return false;
    }

    bool is_line_empty(int depth) const {
        return image_.count_opaque_pixels(is_vertical_
                                              ? Rect{cell_.x + depth, cell_.y, 1, cell_.h}
                                              : Rect{cell_.x, cell_.y + depth, cell_.w, 1}) == 0;
    }

    // Of the two cells that share the edge.
    int count_solid_cells() const {
        const Rect before = moved(cell_, is_vertical_ ? Point{-cell_.w, 0} : Point{0, -cell_.h});
        return static_cast<int>(std::ranges::count_if(std::array{before, cell_}, [this](Rect cell) {
            return image_.count_opaque_pixels(cell) == cell.w * cell.h;
        }));
    }

private:
    int get_length() const { return is_vertical_ ? cell_.h : cell_.w; }

    Rgba get_pixel(int depth, int index) const {
        if (index < 0 || index >= get_length()) {
            return {};
        }
        return image_.get_pixel(is_vertical_ ? Point{cell_.x + depth, cell_.y + index}
                                             : Point{cell_.x + index, cell_.y + depth});
    }

    const KeyedImage& image_;
    Rect cell_;  // the one after the edge
    bool is_vertical_;
};

// The colours change across the edge, although they continue across the lines near it.
bool is_colour_boundary(const EdgeView& edge, PairCounts across) {
    int touching = 0;
    int matching = 0;
    for (int depth = -edge_context_depth; depth <= edge_context_depth; ++depth) {
        const PairCounts counts = depth == 0 ? PairCounts{} : edge.count_pairs(depth);
        touching += counts.touching;
        matching += counts.matching;
    }
    return 8 * across.matching <= across.touching && 3 * matching >= touching;
}

// Two outlines meet: one colour on both sides of the edge, and others behind it.
bool is_double_outline(const EdgeView& edge, PairCounts across) {
    return across.first_colour == across.touching &&
           std::ranges::all_of(std::array{-1, 1}, [&](int depth) {
               const PairCounts behind = edge.count_pairs(depth);
               return behind.matching <= 2 && behind.matching < behind.touching;
           });
}

// The silhouette is narrower at the edge than on both sides of it.
bool is_constriction(const EdgeView& edge, PairCounts across) {
    return std::ranges::all_of(std::array{-1, 1}, [&](int direction) {
        int widest = 0;
        for (int depth = 1; depth <= edge_context_depth; ++depth) {
            widest = std::max(widest, edge.count_pairs(direction * depth).touching);
        }
        return widest >= across.touching + 2 && 3 * widest >= 4 * across.touching;
    });
}

}  // namespace

EdgeKind classify_edge(const KeyedImage& image, Rect cell, CellSide side) {
    const EdgeView edge{image, cell, side};
    const PairCounts across = edge.count_pairs(0);
    if (across.touching == 0) {
        return across.diagonal == 0 ? EdgeKind::clear : EdgeKind::unclear;
    }
    // A strip of one or two pixels beside the edge is too thin to be a sprite of its own.
    if (std::ranges::any_of(std::array{-3, -2, 1, 2},
                            [&](int depth) { return edge.is_line_empty(depth); })) {
        return EdgeKind::cut;
    }
    const int solid_count = edge.count_solid_cells();
    const bool touches_tile = solid_count == 1 && across.touching < across.occupied;
    if (touches_tile || is_colour_boundary(edge, across) || is_double_outline(edge, across) ||
        is_constriction(edge, across)) {
        return EdgeKind::boundary;
    }
    if (solid_count == 2) {
        return EdgeKind::solid;
    }
    return 10 * across.touching >= 7 * across.occupied && !edge.is_ragged() ? EdgeKind::cut
                                                                            : EdgeKind::unclear;
}

bool cuts_through_sprite(const KeyedImage& image, Rect cell) {
    std::array<EdgeKind, 4> kinds{};
    std::ranges::transform(
        std::array{CellSide::left, CellSide::right, CellSide::top, CellSide::bottom}, kinds.begin(),
        [&](CellSide side) { return classify_edge(image, cell, side); });
    return std::ranges::contains(kinds, EdgeKind::cut) ||
           std::ranges::count(kinds, EdgeKind::unclear) >= 2;
}

}  // namespace engine
