#include "engine/formats/grid_search.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>

#include "engine/formats/cell_edges.hpp"
#include "engine/formats/grid_axis_search.hpp"

namespace engine {
namespace {

// A cell this elongated is more likely a row or a column of sprites that touch.
constexpr int implausible_aspect_ratio = 3;

std::pair<int, int> get_gaps(const AxisCandidate& candidate) {
    return {candidate.axis.margin, candidate.axis.spacing};
}

struct GridCandidate {
    AxisCandidate x, y;

    Grid get_grid() const { return {x.axis, y.axis}; }
    Size get_pitch() const { return {x.axis.get_pitch(), y.axis.get_pitch()}; }
    int count_occupied() const { return x.occupied_count * y.occupied_count; }
    int get_centring_error() const { return x.centring_error + y.centring_error; }
    bool is_complete() const { return x.is_complete() && y.is_complete(); }
    bool is_square() const { return x.axis.size == y.axis.size; }
    bool has_contact() const { return x.has_contact || y.has_contact; }

    // Higher is better.
    auto get_rank() const {
        return std::tuple{is_complete(), is_square(), -x.axis.size * y.axis.size,
                          get_gaps(x) == get_gaps(y), -get_centring_error()};
    }
};

// The cells fill the axis with no gaps, and their size is a multiple of `unit`.
bool is_packed_axis(const AxisCandidate& candidate, int unit) {
    return candidate.is_exact && candidate.axis.margin == 0 && candidate.axis.spacing == 0 &&
           candidate.axis.size % unit == 0;
}

bool is_plausible_axis(const AxisCandidate& own, const AxisCandidate& other, int packed_unit) {
    const bool is_mostly_empty = 2 * own.art_end <= own.axis.size;
    return (own.is_complete() || own.is_tight || is_packed_axis(own, packed_unit)) &&
           (!is_mostly_empty || own.axis.size <= 2 * other.axis.size);
}

bool is_plausible_grid(const GridCandidate& grid, int packed_unit) {
    const GridAxis x = grid.x.axis;
    const GridAxis y = grid.y.axis;
    if (grid.count_occupied() == 1 && (grid.get_grid().get_cell_count() > 1 || x.margin > 0)) {
        return false;  // nothing measures the cell of a lone sprite but the image itself
    }
    // Flat cells with contact would be a character split at the neck or the belt.
    if (grid.has_contact() &&
        (std::min(x.size, y.size) < standard_cell_side || x.size >= 2 * y.size)) {
        return false;
    }
    return is_plausible_axis(grid.x, grid.y, packed_unit) &&
           is_plausible_axis(grid.y, grid.x, packed_unit);
}

// Editors use one margin and one spacing for both axes. Unequal ones are accepted only if the art
// proves them, and equal padding inside each cell cannot explain them.
std::vector<GridCandidate> pair_axis_candidates(const std::vector<AxisCandidate>& columns,
                                                const std::vector<AxisCandidate>& rows) {
    const auto is_proven = [](const AxisCandidate& candidate) {
        return candidate.is_tight && candidate.is_complete() &&
               (candidate.axis.count > 1 || candidate.axis.spacing == 0);
    };
    const auto is_padding = [](GridAxis axis) {
        return axis.count == 1 || axis.spacing == 2 * axis.margin;
    };
    std::vector<GridCandidate> grids;
    for (const AxisCandidate& x : columns) {
        for (const AxisCandidate& y : std::ranges::equal_range(rows, get_gaps(x), {}, get_gaps)) {
            grids.push_back({x, y});
        }
        for (const AxisCandidate& y : is_proven(x) ? std::span{rows} : std::span{rows}.first(0)) {
            if (is_proven(y) && !(is_padding(x.axis) && is_padding(y.axis))) {
                grids.push_back({x, y});
            }
        }
    }
    return grids;
}

// The size of the largest group of pixels that touch, diagonally included.
int measure_largest_component(const KeyedImage& image, Rect cell) {
    std::vector<bool> is_visited(cell.w * cell.h);
    std::vector<Point> component;
    const auto visit = [&](Point at) {
        const int index = (at.y - cell.y) * cell.w + at.x - cell.x;
        if (image.is_opaque(at) && !is_visited[index]) {
            is_visited[index] = true;
            component.push_back(at);
        }
    };
    std::size_t largest = 0;
    for_each_pixel(cell, [&](Point seed) {
        component.clear();
        visit(seed);
        // NOLINTNEXTLINE(modernize-loop-convert): visit appends to the vector
        for (std::size_t i = 0; i < component.size(); ++i) {
            for_each_pixel(overlap_of({component[i].x - 1, component[i].y - 1, 3, 3}, cell), visit);
        }
        largest = std::max(largest, component.size());
    });
    return static_cast<int>(largest);
}

bool is_mostly_connected(const KeyedImage& image, Rect cell, int min_percent) {
    return 100 * measure_largest_component(image, cell) >=
           min_percent * image.count_opaque_pixels(cell);
}

// No gap supports a grid of one cell, so the whole image must look like one sprite.
bool is_lone_sprite(const KeyedImage& image, const GridCandidate& grid) {
    const Rect bounds = image.get_bounds();
    const bool fills_image = 2 * grid.x.art_end > bounds.w && 2 * grid.y.art_end > bounds.h;
    int empty_corner_count = 0;
    for_each_pixel({0, 0, 2, 2}, [&](Point corner) {
        const Rect block{corner.x * (bounds.w - 2), corner.y * (bounds.h - 2), 2, 2};
        empty_corner_count += image.count_opaque_pixels(block) == 0 ? 1 : 0;
    });
    const int longer = std::max(bounds.w, bounds.h);
    const bool may_be_atlas =
        (longer > 2 * standard_cell_side && empty_corner_count < 2) ||
        (longer > 3 * standard_cell_side &&
         (has_internal_seam(image, SheetAxis::x) || has_internal_seam(image, SheetAxis::y)));
    return fills_image && bounds.w < 2 * bounds.h && !may_be_atlas &&
           is_mostly_connected(image, bounds, 80);
}

// Whether each of the first three cells looks like one sprite, and not like several.
bool has_single_sprites(const KeyedImage& image, const GridCandidate& candidate) {
    const Grid grid = candidate.get_grid();
    const auto [shorter, longer] = std::minmax(grid.x.size, grid.y.size);
    if (longer >= implausible_aspect_ratio * shorter) {
        return false;
    }
    if (grid.get_cell_count() == 1) {
        return is_lone_sprite(image, candidate);
    }
    // A single row takes the sheet's height, even if that comes from other art below one sprite.
    if (grid.y.count == 1 && shorter != longer && grid.y.size % standard_cell_side != 0) {
        int deep_cell_count = 0;
        for (int index = 0; index < grid.x.count; ++index) {
            const Rect cell = grid.get_cell(index);
            const Rect bottom{cell.x, cell.y + cell.h - cell.h / 4, cell.w, cell.h / 4};
            deep_cell_count += image.count_opaque_pixels(bottom) > 0 ? 1 : 0;
        }
        if (deep_cell_count == 1) {
            return false;
        }
    }
    return longer < 2 * standard_cell_side ||
           std::ranges::all_of(
               std::array{0, 1, 2},
               [&](int index) { return is_mostly_connected(image, grid.get_cell(index), 60); });
}

// Whether some sprite in `row` is not joined to the sprite above it.
bool has_separate_pair(const KeyedImage& image, Grid grid, int row) {
    for (int column = 0; column < grid.x.count; ++column) {
        const Rect cell = grid.get_cell(row * grid.x.count + column);
        if (image.count_opaque_pixels(cell) > 0 &&
            classify_edge(image, cell, CellSide::top) == EdgeKind::clear) {
            return true;
        }
    }
    return false;
}

// Cells that touch could also be parts of one sprite, such as a head and a body. Parts would be
// joined in every sprite, and the next cell would not be.
bool is_contact_incidental(const KeyedImage& image, const GridCandidate& grid) {
    const bool is_repeated_down = grid.is_square() && grid.y.occupied_count >= 3 &&
                                  !has_separate_pair(image, grid.get_grid(), 2);
    return (!grid.x.has_contact || grid.x.occupied_count >= 3) &&
           (!grid.y.has_contact || is_repeated_down ||
            has_separate_pair(image, grid.get_grid(), 1));
}

// `is_gap` tells which lines have the colour of the margin and the spacing.
std::optional<GridAxis> read_filled_axis(const std::vector<bool>& is_gap) {
    const auto find_line = [&is_gap](int from, bool value) {
        return static_cast<int>(std::find(is_gap.begin() + from, is_gap.end(), value) -
                                is_gap.begin());
    };
    const int length = static_cast<int>(is_gap.size());
    const int margin = find_line(0, false);
    const int first_end = find_line(margin, true);
    const int second_start = find_line(first_end, false);
    GridAxis axis{first_end - margin, 0, margin,
                  second_start == length ? 0 : second_start - first_end};
    for (int start = margin; start < length; start = find_line(start + axis.size, false)) {
        if (start != axis.get_start(axis.count) || find_line(start, true) != start + axis.size) {
            return std::nullopt;
        }
        ++axis.count;
    }
    return axis.size >= min_detected_cell_side ? std::optional{axis} : std::nullopt;
}

// For each line, its colour if it has only one, and otherwise transparent.
std::vector<Rgba> list_line_colours(const KeyedImage& image, SheetAxis axis) {
    const Rect bounds = image.get_bounds();
    std::vector<Rgba> colours(axis == SheetAxis::x ? bounds.w : bounds.h);
    for (int line = 0; line < std::ssize(colours); ++line) {
        const auto get_pixel = [&](int i) {
            return image.get_pixel(axis == SheetAxis::x ? Point{line, i} : Point{i, line});
        };
        colours[line] = get_pixel(0);
        const int length = axis == SheetAxis::x ? bounds.h : bounds.w;
        for (int i = 1; i < length && colours[line].alpha != 0; ++i) {
            colours[line] = get_pixel(i) == colours[line] ? colours[line] : Rgba{};
        }
    }
    return colours;
}

}  // namespace

std::optional<GridMatch> search_transparent_grid(const KeyedImage& image,
                                                 std::optional<Size> cell_size) {
    std::vector<GridCandidate> grids = pair_axis_candidates(
        list_axis_candidates(image, SheetAxis::x, cell_size.transform([](Size s) { return s.w; })),
        list_axis_candidates(image, SheetAxis::y, cell_size.transform([](Size s) { return s.h; })));
    const int packed_unit = cell_size ? 1 : standard_cell_side;
    std::erase_if(grids, [&](auto& grid) { return !is_plausible_grid(grid, packed_unit); });
    if (grids.empty()) {
        return std::nullopt;
    }
    const int occupied_count =
        std::ranges::max(grids, {}, &GridCandidate::count_occupied).count_occupied();
    std::erase_if(grids, [=](auto& grid) { return grid.count_occupied() < occupied_count; });
    std::ranges::stable_sort(grids, std::greater{}, &GridCandidate::get_rank);

    // Small sprites fit many pitches. One that tiles the sheet in multiples of 8 is no coincidence.
    const auto packed = std::ranges::find_if(grids, [=](const GridCandidate& grid) {
        return is_packed_axis(grid.x, packed_unit) && is_packed_axis(grid.y, packed_unit);
    });
    if (packed != grids.end()) {
        std::erase_if(grids, [pitch = packed->get_pitch()](auto& grid) {
            return grid.get_pitch() != pitch || !grid.x.is_exact || !grid.y.is_exact;
        });
    }

    const GridCandidate& best = grids.front();
    const bool has_rival = std::ranges::any_of(grids, [&best](const GridCandidate& other) {
        return other.is_complete() == best.is_complete() && other.is_square() == best.is_square() &&
               other.get_centring_error() < best.get_centring_error() &&
               ((best.x.occupied_count > 1 && other.get_pitch().w != best.get_pitch().w) ||
                (best.y.occupied_count > 1 && other.get_pitch().h != best.get_pitch().h)) &&
               !(best.is_square() && best.x.is_tight && best.y.is_tight);
    });
    return GridMatch{
        best.get_grid(),
        !has_rival && is_contact_incidental(image, best) && has_single_sprites(image, best),
        best.has_contact()};
}

std::optional<GridMatch> search_filled_grid(const KeyedImage& image) {
    const std::vector<Rgba> columns = list_line_colours(image, SheetAxis::x);
    const std::vector<Rgba> rows = list_line_colours(image, SheetAxis::y);
    std::vector<Rgba> tried{Rgba{}};
    for (const std::vector<Rgba>* const lines : {&columns, &rows}) {
        for (const Rgba colour : *lines) {
            if (std::ranges::contains(tried, colour)) {
                continue;
            }
            tried.push_back(colour);
            const auto read_axis = [colour](const std::vector<Rgba>& colours) {
                std::vector<bool> is_gap(colours.size());
                std::ranges::transform(colours, is_gap.begin(),
                                       [=](Rgba c) { return c == colour; });
                return read_filled_axis(is_gap);
            };
            const std::optional<GridAxis> x = read_axis(columns);
            const std::optional<GridAxis> y = read_axis(rows);
            if (!x || !y || x->count * y->count < 2 ||
                std::max(x->size, y->size) >=
                    implausible_aspect_ratio * std::min(x->size, y->size)) {
                continue;
            }
            int in_cells = x->count * x->size * y->count * y->size;
            for_each_pixel(image.get_bounds(),
                           [&](Point at) { in_cells -= image.get_pixel(at) != colour ? 1 : 0; });
            // A colour that the art uses too may be a stripe through one sprite, or the border of
            // solid tiles, which looks like a margin with twice as much spacing.
            const Grid grid{*x, *y};
            const bool may_be_border =
                x->spacing == 2 * x->margin && image.count_opaque_corners(grid.get_cell(0)) == 4;
            if (in_cells == 0 || (grid.get_cell_count() >= 3 && !may_be_border)) {
                return GridMatch{grid, in_cells == 0};
            }
        }
    }
    return std::nullopt;
}

}  // namespace engine
