#include "engine/formats/sprite_sheet.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/formats/cell_edges.hpp"
#include "engine/formats/enlargement.hpp"
#include "engine/formats/image_reader.hpp"
#include "engine/formats/pyxpal.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

// Of a tall PNG, this many rows are kept at the top, and around each explicit corner.
constexpr int preview_row_count = 272;

bool has_explicit_cells(const SheetRequest& request) {
    return request.a.corner || request.b.corner || request.size || request.spacing;
}

bool needs_grid(const SheetRequest& request) {
    return !request.spacing && (!request.a.corner || !request.b.corner ||
                                request.a.frame_count > 1 || request.b.frame_count > 1);
}

// A whole 4096x4096 sheet takes 64 MiB, so it is decoded again in full only if that is necessary.
KeyedImage read_sheet(const fs::path& sheet, const SheetRequest& request) {
    const auto is_previewed = [&request](int y) {
        const auto is_near = [y](const std::optional<Point>& corner) {
            return corner && std::abs(std::int64_t{y} - corner->y) < preview_row_count;
        };
        return y < preview_row_count || is_near(request.a.corner) || is_near(request.b.corner);
    };
    KeyedImage preview{read_image(sheet, is_previewed), sheet, request.key};
    const bool is_sufficient =
        preview.has_all_rows() ||
        (preview.is_key_used() &&
         (has_explicit_cells(request) ? request.a.corner && request.b.corner && !needs_grid(request)
                                      : is_clearly_standard(preview, preview_row_count)));
    if (is_sufficient) {
        return preview;
    }
    return {read_image(sheet), sheet, request.key};
}

void check_key_is_used(const KeyedImage& image, const std::optional<std::string>& key) {
    if (!image.is_key_used()) {
        image.throw_error(concat("--key ", key.value_or(""), " matches no pixel of the sheet"));
    }
}

DetectedGrid require_grid(KeyedImage& image, std::string_view advice) {
    const std::expected<DetectedGrid, std::string> detected = detect_grid(image);
    if (!detected) {
        image.throw_error(concat(detected.error(), "; ", advice));
    }
    return *detected;
}

// An error in a cell that the user did not choose also says how the cell was found.
std::vector<Sprite> cut_grid_cells(const KeyedImage& image, std::span<const NamedCell> cells,
                                   Palette& palette, const std::optional<DetectedGrid>& detected) {
    try {
        return image.cut_sprites(cells, palette);
    } catch (const FileError& error) {
        if (detected && is_nonstandard(*detected)) {
            throw std::runtime_error{
                concat(error.what(), " (found ", describe_grid(*detected), ')')};
        }
        throw;
    }
}

std::vector<std::string> list_cut_warnings(const KeyedImage& image,
                                           std::span<const NamedCell> cells) {
    const Rect bounds = image.get_bounds();
    const Size frame{bounds.w / image.get_frame_count(), bounds.h};
    std::vector<std::string> warnings;
    for (const NamedCell& cell : cells) {
        const bool is_frame = Size{cell.box.w, cell.box.h} == frame && cell.box.x % frame.w == 0;
        if (!is_frame && cuts_through_sprite(image, cell.box)) {
            warnings.push_back(concat(describe_cell(cell), " cuts through a sprite"));
        }
    }
    return warnings;
}

// Other detected grids follow the gaps between sprites, but the standard one tolerates contact.
bool may_cut_sprites(const KeyedImage& image, const DetectedGrid& detected) {
    return !is_nonstandard(detected) && image.get_bounds().h > standard_cell_side;
}

// The grid for a request with an explicit corner, size or spacing.
Grid complete_explicit_grid(const KeyedImage& image, const SheetRequest& request) {
    const Rect bounds = image.get_bounds();
    const Size size = request.size.value_or(image.get_frame_count() > 1
                                                ? Size{bounds.w / image.get_frame_count(), bounds.h}
                                                : standard_cell_size);
    const auto has_corners = [&request](Grid grid) {
        return std::ranges::all_of(
            std::array{request.a.corner, request.b.corner}, [&](auto corner) {
                return !corner ||
                       (grid.x.is_cell_start(corner->x) && grid.y.is_cell_start(corner->y));
            });
    };
    if (!request.size && !(request.a.corner && request.b.corner)) {
        KeyedImage copy = image;
        const auto detected = detect_grid(copy);
        if (detected && detected->enlargement == 1 && has_corners(detected->grid)) {
            return detected->grid;
        }
    }
    if (needs_grid(request)) {
        if (const Grid grid = detect_grid_of_size(image, size); has_corners(grid)) {
            return grid;
        }
    }
    return make_grid(bounds, size, request.spacing.value_or(0));
}

void append_frame_cells(std::vector<NamedCell>& cells, char name, AnimationRequest animation,
                        Rect first, int spacing) {
    first = {animation.corner.value_or(corner_of(first)).x,
             animation.corner.value_or(corner_of(first)).y, first.w, first.h};
    // A first cell this far to the right is refused anyway, and the next could overflow.
    const int count = first.x < max_sheet_pixels ? animation.frame_count : 1;
    for (int index = 0; index < count; ++index) {
        cells.push_back(
            {moved(first, {index * (first.w + spacing), 0}),
             count == 1 ? concat("cell ", name) : concat("frame ", index + 1, " of ", name)});
    }
}

// If explicit cells look wrong, the grid that would be detected is the likely correction.
void append_grid_advice(std::vector<std::string>& warnings, KeyedImage image) {
    const auto [kind, factor] = measure_enlargement(image);
    if (!warnings.empty()) {
        if (const auto detected = detect_grid(image); detected && is_nonstandard(*detected)) {
            warnings.push_back(concat("the sheet appears to have ", describe_grid(*detected),
                                      "; omit --a, --b and --size to use them"));
            return;
        }
    }
    if (kind == Enlargement::Kind::exact) {
        warnings.push_back(concat("the sheet appears to be enlarged ", factor,
                                  "x, but explicit cells are in the file's pixels"));
    }
}

// Spacing of twice the margin may be padding inside larger cells, which moves every box.
void append_padding_advice(std::vector<std::string>& warnings, const DetectedGrid& detected) {
    const auto [x, y] = detected.grid;
    if (x.margin > 0 && x.spacing == 2 * x.margin && y.spacing == 2 * y.margin) {
        warnings.push_back(concat("if the margin and spacing are part of each cell, give --size ",
                                  x.get_pitch() * detected.enlargement, 'x',
                                  y.get_pitch() * detected.enlargement));
    }
}

SheetSelection select_from_image(KeyedImage image, const SheetRequest& request) {
    check_key_is_used(image, request.key);
    const bool is_explicit = has_explicit_cells(request);
    SheetSelection selection;
    const DetectedGrid detected =
        is_explicit ? DetectedGrid{complete_explicit_grid(image, request)}
                    : require_grid(image, "choose the cells with --size WxH, --a X,Y and --b X,Y");
    const Grid& grid = detected.grid;
    const bool has_gaps = grid != make_grid(image.get_bounds(), grid.get_cell_size());
    const bool has_detected_size = !request.size && is_nonstandard(detected);
    if (!is_explicit || has_detected_size || (has_gaps && !request.spacing)) {
        selection.detected = detected;
    }

    const Point corner_b = corner_of(grid.get_cell(std::min(grid.get_cell_count() - 1, 2)));
    const Size size_b = request.size_b.value_or(grid.get_cell_size());
    std::vector<NamedCell> cells;
    append_frame_cells(cells, 'a', request.a, grid.get_cell(0), grid.x.spacing);
    append_frame_cells(cells, 'b', request.b, {corner_b.x, corner_b.y, size_b.w, size_b.h},
                       grid.x.spacing);
    const std::vector<Sprite> sprites =
        cut_grid_cells(image, cells, selection.palette, selection.detected);
    for (int index = 0; index < std::ssize(cells); ++index) {
        SheetAnimation& animation = index < request.a.frame_count ? selection.a : selection.b;
        animation.cells.push_back(cells[index].box);
        animation.frames.push_back(sprites[index]);
    }

    if (!selection.detected || request.size_b || may_cut_sprites(image, detected)) {
        selection.warnings = list_cut_warnings(image, cells);
    }
    if (!is_explicit) {
        append_padding_advice(selection.warnings, detected);
    } else if (image.has_all_rows()) {
        append_grid_advice(selection.warnings, std::move(image));
    }
    return selection;
}

}  // namespace

SheetSelection select_sprites(const fs::path& sheet, const SheetRequest& request) {
    return select_from_image(read_sheet(sheet, request), request);
}

SheetSelection select_sprites(const Canvas& art, std::string_view name,
                              const SheetRequest& request) {
    return select_from_image({make_image_from_art(art), name, request.key}, request);
}

LoadedSkin load_skin(const fs::path& sheet, const std::optional<std::string>& key) {
    constexpr std::string_view advice =
        "--sprites has no --size, so export three 8x8 sprites side by side at the top left";
    KeyedImage image = read_sheet(sheet, {.key = key});
    check_key_is_used(image, key);
    DetectedGrid detected = require_grid(image, advice);
    if (const auto [w, h] = detected.grid.get_cell_size(); Size{w, h} != standard_cell_size) {
        // Sprites that do not fill their 8x8 cells look like smaller cells with more spacing.
        const Grid grid = detect_grid_of_size(image, standard_cell_size);
        if (std::max(w, h) > standard_cell_side ||
            grid.x.get_pitch() != detected.grid.x.get_pitch()) {
            image.throw_error(concat("the sheet has ", describe_grid(detected), "; ", advice));
        }
        detected.grid = grid;
    }

    const std::array<NamedCell, 3> cells{{{detected.grid.get_cell(0), "the boy's cell"},
                                          {detected.grid.get_cell(1), "the ghost's cell"},
                                          {detected.grid.get_cell(2), "the candy's cell"}}};
    Palette palette;
    std::vector<Sprite> sprites = cut_grid_cells(image, cells, palette, detected);
    LoadedSkin loaded{{std::move(sprites), std::move(palette)}, {}};
    if (is_nonstandard(detected)) {
        loaded.messages.push_back(concat("found ", describe_grid(detected)));
    } else if (may_cut_sprites(image, detected)) {
        loaded.messages = list_cut_warnings(image, cells);
    }
    return loaded;
}

bool is_nonstandard(const DetectedGrid& detected) {
    return describe_grid(detected) != describe_grid({});
}

std::vector<fs::path> list_sheet_files(const fs::path& sheet) {
    return {sheet, find_pyxpal_path(sheet)};
}

}  // namespace engine
