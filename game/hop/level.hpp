// A level as it is before anyone has played it. docs/games/hop.md describes the map format.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/resources.hpp"

namespace game::hop {

extern const engine::Resources resources;  // res/hop

inline constexpr int tile_units = 50;
inline constexpr int tile_pixels = 8;

// A level is exactly as tall as the screen, so the player always sees where a drop ends.
inline constexpr int level_rows = engine::screen_height / tile_pixels;
inline constexpr int screen_columns = engine::screen_width / tile_pixels;
inline constexpr int max_columns = 256;
inline constexpr std::size_t max_level_bytes = 16 << 10;

enum class Tile : std::uint8_t { air, ground, block, spikes, hanging_spikes, candy, lollipop };

enum class Theme { meadow, desert, cave, snow, clouds, night };
inline constexpr std::array<std::string_view, 6> theme_names{"meadow", "desert", "cave",
                                                             "snow",   "clouds", "night"};

// A place on the grid of tiles.
struct Square {
    int column, row;

    friend constexpr bool operator==(Square, Square) = default;
};

constexpr engine::Rect box_of(Square square) {
    return {square.column * tile_units, square.row * tile_units, tile_units, tile_units};
}

constexpr int index_of(Square square) {
    return square.column * level_rows + square.row;
}

// Visits every square that the box overlaps, column by column.
template <class Visit>
void for_each_square(engine::Rect box, Visit visit) {
    const int top_row = engine::divide_down(box.y, tile_units);
    for (int column = engine::divide_down(box.x, tile_units); column * tile_units < box.x + box.w;
         ++column) {
        for (int row = top_row; row * tile_units < box.y + box.h; ++row) {
            visit(Square{column, row});
        }
    }
}

// A ghost's beat: to and fro along one row or one column.
struct Patrol {
    Square first;  // the left or top end
    Square last;
    Square start;

    friend constexpr bool operator==(Patrol, Patrol) = default;
};

struct Level {
    std::string name;
    Theme theme = Theme::meadow;
    int ghost_pace = 0;  // world units a tick
    int columns = 0;
    std::vector<Tile> tiles;  // in the order of index_of
    Square start{};
    Square goal{};
    std::vector<Square> checkpoints;  // from left to right
    std::vector<Patrol> patrols;

    // Those of the tiles, column by column. Most tiles are air, so this saves searching them.
    std::vector<Square> spikes;
    std::vector<Square> sweets;

    // There are walls beyond both ends, and open air above and below.
    Tile at(Square square) const {
        if (square.column < 0 || square.column >= columns) {
            return Tile::ground;
        }
        return square.row < 0 || square.row >= level_rows ? Tile::air : tiles[index_of(square)];
    }

    bool is_solid(Square square) const {
        const Tile tile = at(square);
        return tile == Tile::ground || tile == Tile::block;
    }

    friend bool operator==(const Level&, const Level&) = default;
};

// Throws a std::runtime_error that names the line and the cause.
Level parse_level(std::string_view text);

// Read once and shared by every game, so copying a game copies no map.
const std::vector<Level>& built_in_levels();

}  // namespace game::hop
