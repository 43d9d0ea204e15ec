#include "engine/formats/grid_detection.hpp"

#include <algorithm>
#include <array>

#include "engine/formats/cell_edges.hpp"
#include "engine/formats/enlargement.hpp"
#include "engine/formats/grid_search.hpp"

namespace engine {
namespace {

constexpr Rect standard_cells_area{0, 0, 3 * standard_cell_side, standard_cell_side};

// The three 8x8 cells at the top left of a sheet.
class StandardCells {
public:
    explicit StandardCells(const KeyedImage& image)
        : fit_{overlap_of(standard_cells_area, image.get_bounds()) == standard_cells_area} {
        for (int index = 0; index < 3; ++index) {
            const Rect cell = make_grid(standard_cells_area, standard_cell_size).get_cell(index);
            right_[index] = classify_edge(image, cell, CellSide::right);
            bottom_[index] = classify_edge(image, cell, CellSide::bottom);
            has_art_[index] = image.count_opaque_pixels(cell) > 0;
        }
    }

    bool fit_in_sheet() const { return fit_; }
    bool are_all_drawn() const { return !std::ranges::contains(has_art_, false); }
    bool are_isolated() const { return fit_ && has_art_[0] && count_edges(EdgeKind::clear) == 6; }

    int count_edges(EdgeKind kind) const {
        return static_cast<int>(std::ranges::count(right_, kind) +
                                std::ranges::count(bottom_, kind));
    }

    // The edges that a sprite may continue across.
    int count_open_edges() const {
        return 6 - count_edges(EdgeKind::clear) - count_edges(EdgeKind::boundary);
    }

    // One edge can look cut by chance, but a larger sprite crosses several.
    bool look_whole() const {
        // Only the middle edge separates anything if the sprites or tiles are 16x16.
        const bool is_middle_closed = right_[1] <= EdgeKind::boundary;
        const bool has_double_pitch =
            is_middle_closed && count_open_edges() == 5 &&
            (right_[1] == EdgeKind::clear || count_edges(EdgeKind::solid) == 5);
        if (!fit_ || !has_art_[0] || !has_art_[2] || has_double_pitch) {
            return false;
        }
        // In a single row, sprites that all touch are more likely than one long sprite.
        const bool is_single_row = std::ranges::count(bottom_, EdgeKind::clear) == 3;
        return count_edges(EdgeKind::cut) <= 1 || (is_single_row && !is_middle_closed);
    }

    // Whether `match` explains the contact between these cells better.
    bool are_outweighed_by(const GridMatch& match) const {
        const auto [x, y] = match.grid;
        if (x.count == 1 || (match.has_contact && !match.is_certain)) {
            return false;
        }
        if (x.get_pitch() >= 2 * standard_cell_side) {
            return count_open_edges() >= 3 ||
                   (y.size > standard_cell_side && count_edges(EdgeKind::clear) <= 2);
        }
        const bool is_misaligned =
            x.get_pitch() != standard_cell_side || x.margin + x.size > standard_cell_side;
        return !match.has_contact &&
               (is_misaligned || (match.is_certain && count_open_edges() >= 3));
    }

private:
    bool fit_;
    std::array<EdgeKind, 3> right_{};
    std::array<EdgeKind, 3> bottom_{};
    std::array<bool, 3> has_art_{};
};

std::string format_gap(std::string_view name, int across, int down) {
    return across == 0 && down == 0
               ? ""
               : concat(", ", name, ' ', across,
                        across == down ? "" : concat(" across and ", down, " down"));
}

// Returns the factor to downscale by.
std::expected<int, std::string> decide_enlargement(const KeyedImage& image) {
    const Rect bounds = image.get_bounds();
    const auto [kind, factor] = measure_enlargement(image);
    const StandardCells cells{image};
    // From a factor of 8 up, a standard cell would be a single pixel of the art.
    const bool is_standard =
        factor < standard_cell_side
            ? cells.are_isolated() || (bounds.h == standard_cell_side && cells.fit_in_sheet())
            : cells.look_whole() && std::min(bounds.w, bounds.h) <= 4 * standard_cell_side;
    if (kind == Enlargement::Kind::none || is_standard) {
        return 1;
    }
    if (kind == Enlargement::Kind::exact) {
        return factor;
    }
    if (kind == Enlargement::Kind::possible && cells.look_whole() &&
        cells.count_open_edges() == 0 && factor <= standard_cell_side && cells.are_all_drawn()) {
        return 1;
    }
    return std::unexpected{
        kind == Enlargement::Kind::possible
            ? concat("the sheet may be enlarged ", factor, "x; if so, export it at 100%")
            : concat(
                  "the sheet is enlarged about ", factor,
                  "x, by a fraction or before a margin or spacing was added; export it at 100%")};
}

std::expected<Grid, std::string> find_grid(const KeyedImage& image) {
    const Rect bounds = image.get_bounds();
    const Rect corner = overlap_of(standard_cells_area, bounds);
    const Grid standard = make_grid(bounds, {std::min(corner.w, standard_cell_side), corner.h});
    const StandardCells cells{image};
    if (image.get_frame_count() > 1) {
        const Size frame{bounds.w / image.get_frame_count(), bounds.h};
        const bool is_animated_sheet =
            frame.w >= standard_cells_area.w && cells.are_all_drawn() &&
            (cells.are_isolated() || (frame.h == standard_cell_side && cells.look_whole()));
        return is_animated_sheet ? standard : make_grid(bounds, frame);
    }

    const std::optional<GridMatch> filled = search_filled_grid(image);
    const bool is_repeated = filled && filled->grid.x.count >= 3;
    if (filled && (!cells.look_whole() || (is_repeated && cells.are_outweighed_by(*filled) &&
                                           (filled->is_certain || !cells.are_isolated())))) {
        return filled->grid;
    }
    // An opaque background hides the gaps. Cutting the first cell will ask for its key.
    const bool needs_key =
        !image.is_key_explicit() && image.count_opaque_pixels(corner) == corner.w * corner.h;
    if (cells.are_isolated() || needs_key) {
        return standard;
    }

    const std::optional<GridMatch> match = search_transparent_grid(image);
    if (cells.look_whole() && !(match && cells.are_outweighed_by(*match))) {
        return standard;
    }
    if (match && match->is_certain) {
        return match->grid;
    }
    if (match && match->grid.x.count > 1) {
        return std::unexpected{concat("the grid is ambiguous: it may be ",
                                      describe_grid({match->grid}),
                                      ", or have another size, margin or spacing")};
    }
    if (cells.fit_in_sheet() && cells.count_open_edges() == 0) {
        return standard;  // cutting will name the cell that is empty
    }
    return std::unexpected{"no one cell size, margin and spacing keeps every sprite whole"};
}

}  // namespace

std::expected<DetectedGrid, std::string> detect_grid(KeyedImage& image) {
    return decide_enlargement(image).and_then([&image](int factor) {
        if (factor > 1) {
            image.downscale(factor);
        }
        return find_grid(image)
            .transform([factor](Grid grid) { return DetectedGrid{grid, factor}; })
            .transform_error([factor](const std::string& cause) {
                return factor == 1
                           ? cause
                           : concat("the sheet is enlarged ", factor, "x, and at 100% ", cause);
            });
    });
}

Grid detect_grid_of_size(const KeyedImage& image, Size cell_size) {
    const Grid packed = make_grid(image.get_bounds(), cell_size);
    if (image.get_frame_count() > 1) {
        return packed;
    }
    std::optional<GridMatch> match = search_filled_grid(image);
    if (match && match->grid.get_cell_size() == cell_size) {
        return match->grid;
    }
    match = search_transparent_grid(image, cell_size);
    const StandardCells cells{image};
    const bool is_standard = cell_size == standard_cell_size && cells.look_whole() &&
                             (cells.are_isolated() || !match || !cells.are_outweighed_by(*match));
    return match && !is_standard ? match->grid : packed;
}

bool is_clearly_standard(const KeyedImage& image, int row_count) {
    for (int x = 0; x < standard_cells_area.w; ++x) {
        if (image.count_opaque_pixels({x, 0, 1, row_count}) == row_count) {
            return false;  // it may be a filled margin or spacing
        }
    }
    const StandardCells cells{image};
    return cells.look_whole() && cells.count_open_edges() == 0 &&
           measure_enlargement(image).kind == Enlargement::Kind::none;
}

std::string describe_grid(const DetectedGrid& detected) {
    const auto [x, y] = detected.grid;
    const int across = x.count > 1 ? x.spacing : y.spacing;
    return concat(x.size, 'x', y.size, " cells", format_gap("margin", x.margin, y.margin),
                  detected.grid.get_cell_count() > 1
                      ? format_gap("spacing", across, y.count > 1 ? y.spacing : across)
                      : "",
                  detected.enlargement > 1 ? concat(", enlarged ", detected.enlargement, 'x') : "");
}

}  // namespace engine
