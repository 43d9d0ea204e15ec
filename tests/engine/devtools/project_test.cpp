#include "engine/devtools/project.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

TEST_CASE("A game's id and default title come from its directory's name") {
    const auto [directory, id, title] = GENERATE(table<const char*, const char*, const char*>(
        {{"/games/rain", "rain", "Rain"},
         {"/games/My  Game_2/", "my-game-2", "My Game 2"},
         {"/games/Bob's run!/.", "bob-s-run-", "Bob's Run!"},
         {"/games/café noir", "caf-noir", "Caf Noir"},
         {"/games/rain/res/..", "rain", "Rain"},
         {"/games/日本", "game", "Game"},
         {"/games/___", "game", "Game"}}));
    CHECK(engine::make_project(directory).id == id);
    CHECK(engine::make_project(directory).default_title == title);
}

TEST_CASE("The new command writes a starter of at most 50 lines, and never overwrites") {
    const test::TemporaryDirectory parent;
    const test::fs::path game = parent / "missing parent/it's mine";
    const test::Outcome outcome = test::run({test::candy_hunt, "new", game});
    REQUIRE(outcome.status == 0);
    CHECK_THAT(outcome.out, mentions("/it'\\''s mine'\n"));
    CHECK(std::ranges::count(test::read_contents(game / "game.cpp"), '\n') <= 50);
    CHECK(exists(game / "CMakeLists.txt"));
    CHECK(exists(game / "res/sprites.txt"));

    const test::fs::path notes = parent.write("other/notes.txt", "mine");
    CHECK(is_refused(test::run({test::candy_hunt, "new", notes.parent_path()}), "not empty"));
    CHECK(is_refused(test::run({test::candy_hunt, "new", notes}), "not a directory"));
    CHECK(test::list_files(notes.parent_path()) == std::vector{notes});
    CHECK(test::read_contents(notes) == "mine");
}

TEST_CASE("The commands refuse a directory with no game, and export refuses to replace a source") {
    const test::TemporaryDirectory game;
    for (const char* const command : {"dev", "check", "export"}) {
        CHECK(is_refused(test::run({test::candy_hunt, command, game.get_path()}), "game.cpp"));
    }
    const test::fs::path source = game.write("game.cpp", "// mine");
    CHECK(is_refused(test::run({test::candy_hunt, "export", game.get_path(), "--out", source}),
                     "not an HTML file"));
    CHECK(test::read_contents(source) == "// mine");
}
