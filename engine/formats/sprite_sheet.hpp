// Cuts sprites from a user's own art. docs/sprites.md describes the formats, the grids and the
// limits. Every error is a std::runtime_error that names the file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/skin.hpp"
#include "engine/formats/grid_detection.hpp"

namespace engine {

// A cell and the cells to its right, as one animation. What is not given comes from the grid.
struct AnimationRequest {
    std::optional<Point> corner{};
    int frame_count = 1;
};

// With no corner, size or spacing, the whole grid is detected.
struct SheetRequest {
    std::optional<std::string> key{};  // the value of --key
    AnimationRequest a{}, b{};
    std::optional<Size> size{};
    std::optional<Size> size_b{};
    std::optional<int> spacing{};
};

struct SheetAnimation {
    std::vector<Rect> cells;
    std::vector<Sprite> frames;  // one for each cell
};

struct SheetSelection {
    SheetAnimation a, b;
    Palette palette;
    std::optional<DetectedGrid> detected;  // nothing if the request left nothing to detect
    std::vector<std::string> warnings;
};

// By default, a is the grid's first cell, and b is its third, or its last if it has fewer.
SheetSelection select_sprites(const std::filesystem::path& sheet, const SheetRequest& request);

// The same for art in the fixed colours. `name` is for error messages.
SheetSelection select_sprites(const Canvas& art, std::string_view name,
                              const SheetRequest& request);

struct LoadedSkin {
    Skin skin;
    std::vector<std::string> messages;  // what the user should know about the grid
};

// The boy, the ghost and the candy: the grid's first three cells, which must be 8x8.
LoadedSkin load_skin(const std::filesystem::path& sheet, const std::optional<std::string>& key);

// Whether it is anything but 8x8 cells with no margin, spacing or enlargement.
bool is_nonstandard(const DetectedGrid& detected);

// The files to watch for changes: the sheet, and its .pyxpal, which need not exist.
std::vector<std::filesystem::path> list_sheet_files(const std::filesystem::path& sheet);

}  // namespace engine
