#include "game/hop/level.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr std::string_view tile_symbols = ".=%^vo*";  // in the order of Tile
constexpr std::string_view marker_symbols = "SCFG-|";
constexpr char air_symbol = '.';
constexpr char start_symbol = 'S';
constexpr char checkpoint_symbol = 'C';
constexpr char goal_symbol = 'F';
constexpr char ghost_symbol = 'G';
constexpr char across_symbol = '-';
constexpr char upright_symbol = '|';

constexpr std::size_t max_name_length = 24;  // what fits across the screen
constexpr int max_ghost_pace = 5;

[[noreturn]] void fail(int line_number, std::string_view cause) {
    throw std::runtime_error{concat("level map, line ", line_number, ": ", cause)};
}

// Hands out the lines in order, and knows what to say when they run out.
class Lines {
public:
    explicit Lines(std::string_view text) : lines_{list_content_lines(text)} {}

    bool are_used_up() const { return next_ == lines_.size(); }

    Line take(std::string_view expected) {
        if (are_used_up()) {
            fail(lines_.empty() ? 1 : lines_.back().number,
                 concat("the text ends before ", expected));
        }
        return lines_[next_++];
    }

    // The value of a line such as "theme cave".
    Line take_setting(std::string_view key) {
        const Line line = take(concat("the ", key));
        const std::vector<std::string_view> words = split_words(line.text);
        if (words.size() < 2 || to_lower_case(words[0]) != key) {
            fail(line.number, concat("expected '", key, "' and its value"));
        }
        return {line.number, line.text.substr(words[1].data() - line.text.data())};
    }

private:
    std::vector<Line> lines_;
    std::size_t next_ = 0;
};

void read_settings(Lines& lines, Level& level) {
    const Line name = lines.take_setting("name");
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    if (name.text.size() > max_name_length || !std::ranges::all_of(name.text, is_plain)) {
        fail(name.number, concat("a name is at most ", max_name_length, " ASCII characters"));
    }
    level.name = name.text;

    const Line theme = lines.take_setting("theme");
    const std::optional<std::size_t> theme_index = find_name(theme_names, theme.text);
    if (!theme_index) {
        fail(theme.number, concat("the theme must be ", list_choices(theme_names)));
    }
    level.theme = static_cast<Theme>(*theme_index);

    const Line pace = lines.take_setting("pace");
    level.ghost_pace = parse_int(pace.text).value_or(0);
    if (level.ghost_pace < 1 || level.ghost_pace > max_ghost_pace) {
        fail(pace.number, concat("the pace must be a whole number from 1 to ", max_ghost_pace));
    }
}

// The rows of symbols. Markers are rubbed out as they are read, until only tiles are left.
class Grid {
public:
    explicit Grid(Lines& lines) {
        while (rows_.size() < level_rows) {
            add_row(lines.take(concat("row ", rows_.size() + 1, " of ", level_rows)));
        }
        if (!lines.are_used_up()) {
            fail(lines.take("its end").number, concat("a map has only ", level_rows, " rows"));
        }
    }

    int columns() const { return static_cast<int>(rows_.front().size()); }

    // From left to right.
    std::vector<Square> take_all(char symbol) {
        std::vector<Square> squares;
        for_each_square(bounds(), [&](Square square) {
            if (take(square, symbol)) {
                squares.push_back(square);
            }
        });
        return squares;
    }

    Square take_only(char symbol, std::string_view meaning) {
        const std::vector<Square> squares = take_all(symbol);
        if (squares.empty()) {
            fail(line_numbers_.back(), concat("the map has no ", meaning, " (", symbol, ')'));
        }
        if (squares.size() > 1) {
            fail_at(squares[1], concat("a second ", meaning));
        }
        return squares.front();
    }

    Patrol take_patrol(Square ghost) {
        const Patrol across{take_track(ghost, {-1, 0}), take_track(ghost, {1, 0}), ghost};
        const Patrol upright{take_track(ghost, {0, -1}), take_track(ghost, {0, 1}), ghost};
        const bool goes_across = across.first != across.last;
        if (goes_across == (upright.first != upright.last)) {
            fail_at(ghost, "a ghost needs one track of its own, either - or |");
        }
        return goes_across ? across : upright;
    }

    std::vector<Tile> tiles() const {
        std::vector<Tile> tiles;
        for_each_square(bounds(), [&](Square square) {
            const std::size_t index = tile_symbols.find(rows_[square.row][square.column]);
            if (index == std::string_view::npos) {
                fail_at(square, "a track with no ghost");
            }
            tiles.push_back(static_cast<Tile>(index));
        });
        return tiles;
    }

    [[noreturn]] void fail_at(Square square, std::string_view cause) const {
        fail(line_numbers_[square.row], concat("column ", square.column + 1, ": ", cause));
    }

private:
    Rect bounds() const { return {0, 0, columns() * tile_units, level_rows * tile_units}; }

    void add_row(Line line) {
        rows_.emplace_back(line.text);
        line_numbers_.push_back(line.number);

        const std::string symbols = concat(tile_symbols, marker_symbols);
        const std::size_t stray = line.text.find_first_not_of(symbols);
        if (stray != std::string_view::npos) {
            fail_at({static_cast<int>(stray), static_cast<int>(rows_.size()) - 1},
                    concat("the symbol is not one of ", symbols));
        }
        if (columns() < screen_columns || columns() > max_columns) {
            fail(line.number, concat("a map is ", screen_columns, " to ", max_columns,
                                     " tiles wide, not ", columns()));
        }
        if (line.text.size() != rows_.front().size()) {
            fail(line.number, concat("this row has ", line.text.size(),
                                     " tiles, but the first has ", columns()));
        }
    }

    bool take(Square square, char symbol) {
        if (!is_hit(box_of(square), bounds()) || rows_[square.row][square.column] != symbol) {
            return false;
        }
        rows_[square.row][square.column] = air_symbol;
        return true;
    }

    // Follows a track in one direction, and returns where it ends.
    Square take_track(Square end, Point step) {
        const char symbol = step.x != 0 ? across_symbol : upright_symbol;
        while (take({end.column + step.x, end.row + step.y}, symbol)) {
            end = {end.column + step.x, end.row + step.y};
        }
        return end;
    }

    std::vector<std::string> rows_;
    std::vector<int> line_numbers_;
};

std::vector<Square> squares_with(const Level& level, Tile one, Tile other) {
    std::vector<Square> squares;
    for_each_square({0, 0, level.columns * tile_units, level_rows * tile_units},
                    [&](Square square) {
                        if (level.at(square) == one || level.at(square) == other) {
                            squares.push_back(square);
                        }
                    });
    return squares;
}

void read_map(Lines& lines, Level& level) {
    Grid grid{lines};
    level.columns = grid.columns();
    level.start = grid.take_only(start_symbol, "start");
    level.goal = grid.take_only(goal_symbol, "goal");
    level.checkpoints = grid.take_all(checkpoint_symbol);
    for (const Square ghost : grid.take_all(ghost_symbol)) {
        level.patrols.push_back(grid.take_patrol(ghost));
    }
    level.tiles = grid.tiles();
    level.spikes = squares_with(level, Tile::spikes, Tile::hanging_spikes);
    level.sweets = squares_with(level, Tile::candy, Tile::lollipop);

    std::vector<Square> standing{level.start, level.goal};
    standing.insert(standing.end(), level.checkpoints.begin(), level.checkpoints.end());
    for (const Square square : standing) {
        if (!level.is_solid({square.column, square.row + 1})) {
            grid.fail_at(square, "a start, checkpoint or goal must stand on a solid tile");
        }
    }
}

}  // namespace

Level parse_level(std::string_view text) {
    if (text.size() > max_level_bytes) {
        const std::string_view allowed = text.substr(0, max_level_bytes);
        fail(1 + static_cast<int>(std::ranges::count(allowed, '\n')),
             concat("the text passes the limit of ", max_level_bytes, " bytes"));
    }
    Lines lines{text};
    Level level;
    read_settings(lines, level);
    read_map(lines, level);
    return level;
}

const std::vector<Level>& built_in_levels() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> read;
        while (const Resource* const map = resources.find(concat("level", read.size() + 1))) {
            read.push_back(parse_level(map->text));
        }
        return read;
    }();
    return levels;
}

}  // namespace game::hop
