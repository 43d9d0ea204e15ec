#include "game/hop/level.hpp"

#include "engine/core/random.hpp"
#include "tests/game/hop/helpers.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::hop;

namespace {

// Its rows are lines 15 to 18.
std::string sample() {
    return test::hop_map({"....v....|..........",  //
                          "..o.*....G..%.......",  //
                          "S.C.^..C....--G-...F",  //
                          "========..=========="});
}

std::string sample_with(std::string_view old_part, std::string_view new_part) {
    std::string text = sample();
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

void check_refused(const std::string& text, const std::string& message) {
    CHECK_THROWS_WITH(parse_level(text), mentions(message));
}

}  // namespace

TEST_CASE("A level map gives the settings and the tiles and the markers") {
    const Level level =
        parse_level(sample_with(test::hop_settings, "Name  Two words\nTHEME Cave\npace 3\n"));
    CHECK(level.name == "Two words");
    CHECK(level.theme == Theme::cave);
    CHECK(level.ghost_pace == 3);
    CHECK(level.columns == 20);

    CHECK(level.at({4, 11}) == Tile::hanging_spikes);
    CHECK(level.at({2, 12}) == Tile::candy);
    CHECK(level.at({4, 12}) == Tile::lollipop);
    CHECK(level.at({12, 12}) == Tile::block);
    CHECK(level.at({4, 13}) == Tile::spikes);
    CHECK(level.at({0, 14}) == Tile::ground);
    CHECK(level.at({14, 13}) == Tile::air);

    CHECK(level.start == Square{0, 13});
    CHECK(level.goal == Square{19, 13});
    CHECK(level.checkpoints == std::vector<Square>{{2, 13}, {7, 13}});
    CHECK(level.patrols ==
          std::vector<Patrol>{{{9, 11}, {9, 12}, {9, 12}}, {{12, 13}, {15, 13}, {14, 13}}});
}

TEST_CASE("A level has walls beyond its ends and air above and below") {
    const Level level = parse_level(sample());
    CHECK(level.is_solid({-1, -5}));
    CHECK(level.is_solid({20, 3}));
    CHECK_FALSE(level.is_solid({0, -1}));
    CHECK_FALSE(level.is_solid({0, level_rows}));
}

TEST_CASE("A level map may have CRLF and a byte-order mark and comments and blank lines") {
    std::string text = "\xef\xbb\xbf";
    for (const char letter : sample()) {
        text += letter == '\n' ? std::string{" \r\n\r\n# a comment\r\n\t"} : std::string{letter};
    }
    CHECK(parse_level(text) == parse_level(sample()));
}

TEST_CASE("Bad settings in a level map are refused with the line and the cause") {
    check_refused("", "line 1: the text ends before the name");
    check_refused(sample_with("name Test", "name"), "line 1: expected 'name'");
    check_refused(sample_with("Test", std::string(25, 'a')), "line 1: a name is at most 24");
    check_refused(sample_with("Test", "\x1b"), "line 1: a name is at most 24 ASCII");
    check_refused(sample_with("theme", "look"), "line 2: expected 'theme'");
    check_refused(sample_with("meadow", "moon"), "line 2: the theme must be meadow, desert");
    for (const char* pace : {"0", "6", "fast", "99999999999"}) {
        check_refused(sample_with("2", pace), "line 3: the pace must be");
    }
}

TEST_CASE("Bad rows in a level map are refused with the line and the cause") {
    check_refused(std::string{test::hop_settings}, "line 3: the text ends before row 1 of 15");
    check_refused(sample() + "....", "line 19: a map has only 15 rows");
    check_refused(sample_with("*", "?"), "line 16: column 5: the symbol is not one of");
    check_refused(sample_with("*", "**"), "line 16: this row has 21 tiles, but the first has 20");
    check_refused(sample_with("S", "."), "line 18: the map has no start");
    check_refused(sample_with("F", "."), "line 18: the map has no goal");
    check_refused(sample_with("^", "S"), "line 17: column 5: a second start");
    check_refused(sample_with("*", "C"), "line 16: column 5: a start, checkpoint or goal must");
    check_refused(sample_with("|", "."), "line 16: column 10: a ghost needs one track");
    check_refused(sample_with("G.", "G-"), "line 16: column 10: a ghost needs one track");
    check_refused(sample_with("*", "-"), "line 16: column 5: a track with no ghost");
}

TEST_CASE("A level map may reach its limits but not pass them") {
    const auto map_of_width = [](std::size_t width) {
        return test::hop_map({"SF" + std::string(width - 2, '.'), std::string(width, '=')});
    };
    CHECK(parse_level(map_of_width(max_columns)).columns == max_columns);
    check_refused(map_of_width(max_columns + 1), "line 4: a map is 20 to 256 tiles wide, not 257");
    check_refused(map_of_width(19), "line 4: a map is 20 to 256 tiles wide, not 19");

    std::string text = sample();
    text.resize(max_level_bytes, '#');
    CHECK_NOTHROW(parse_level(text));
    check_refused(text + '#', "line 19: the text passes the limit of 16384 bytes");
}

TEST_CASE("A damaged level map is either playable or refused with a line") {
    constexpr std::string_view likely = ".=%^vo*SCFG-|#\n\r \xff";
    Random random{1};
    Canvas canvas;
    for (int i = 0; i < 1000; ++i) {
        std::string text = sample();
        for (int damage = random.between(1, 3); damage > 0; --damage) {
            text[random.between(0, static_cast<int>(text.size()) - 1)] =
                likely[random.between(0, likely.size() - 1)];
        }
        CAPTURE(text);
        try {
            const std::vector<Level> levels{parse_level(text)};
            Context context{.random = Random{1}, .input = {.held = {Button::right}}};
            const auto hop = make_hop_with(context, levels);
            hop->update(context);
            hop->draw(canvas);
        } catch (const std::runtime_error& error) {
            REQUIRE_THAT(error.what(), mentions("level map, line "));
        }
    }
}

TEST_CASE("Hop has six levels that each have their own theme and a checkpoint") {
    const std::vector<Level>& levels = built_in_levels();
    REQUIRE(levels.size() == 6);
    for (const Level& level : levels) {
        CAPTURE(level.name);
        CHECK(std::ranges::count(levels, level.theme, &Level::theme) == 1);
        CHECK_FALSE(level.checkpoints.empty());
    }
}

TEST_CASE("Hop's first level starts with clear sky over ten tiles of flat and empty floor") {
    const Level& level = built_in_levels().front();
    const Rect sky{0, 0, (level.start.column + 11) * tile_units,
                   box_of(level.start).y + tile_units};
    for_each_square(sky, [&](Square square) {
        REQUIRE(level.at(square) == Tile::air);
        REQUIRE(level.is_solid({square.column, level.start.row + 1}));
    });
    for (const Patrol& patrol : level.patrols) {
        CHECK(box_of(patrol.first).x >= sky.w);
    }
}
