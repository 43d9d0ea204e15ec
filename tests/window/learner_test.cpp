// A learner's game in a real window: under `dev`, and as a program of its own.
#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/window/desktop.hpp"

namespace {

// Its label shows a distance that only the input determines. It is on line 6, and `statement` on 4.
std::string make_walker_source(std::string_view label, std::string_view statement = "") {
    return engine::concat(
        "#include <candy_hunt.hpp>\nstruct Game {\nvoid update(engine::Context& context) {\n",
        statement, "\nx += context.input.pressed.has(engine::Button::right); }\n",
        "void draw(engine::Canvas& canvas) const { canvas.text(engine::concat(\"", label,
        " \", x), 4, 14, 7); }\n", "int x = 0; };\n");
}

}  // namespace

TEST_CASE(
    "The dev command returns to the same moment after each edit, error, crash and endless loop") {
    const test::TemporaryDirectory directory;
    const test::TemporaryDirectory data;
    const auto save = [&](const std::string& source) {
        rename(directory.write("it's \"a\" game/new.tmp", source),
               directory / "it's \"a\" game/game.cpp");
    };
    save(make_walker_source("first"));
    const test::Desktop desktop;
    // The worker preloads the compiler's libstdc++, ahead of a sanitized build's own runtime.
    test::GameWindow window{
        desktop,
        data,
        {"dev", directory / "it's \"a\" game"},
        {"ALSOFT_DRIVERS=null", "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0"}};
    const std::string window_id = window.get_id();
    const engine::Rect bounds = window.get_bounds();
    window.type("m Right Right Right");
    REQUIRE(window.wait_for_text("first 3"));
    window.type("Escape");
    REQUIRE(window.wait_for_text("Paused"));

    save(make_walker_source("second"));
    REQUIRE(window.wait_for_text("second 3"));
    REQUIRE(test::wait_until([&] { return window.process.read_output().contains("reloaded"); }));
    const std::string paused_title = window.get_title();
    CHECK_THAT(paused_title, mentions("paused at tick"));

    save(make_walker_source("third", "x = missing;"));
    CHECK(window.wait_for_text("game.cpp:4:5: error"));
    save(make_walker_source("third", "if (x == 2) { int* pointer = nullptr; *pointer = 1; }"));
    CHECK(window.wait_for_text("game.cpp:4: crash"));
    save(make_walker_source("third", "while (x == 1) {}"));
    CHECK(window.wait_for_text("game.cpp:4: endless loop"));
    save(make_walker_source("ended", "if (x == 1) context.end_game();"));
    CHECK(window.wait_for_text("ended 1"));
    directory.write("it's \"a\" game/res/art.txt", "77\n7\n");
    CHECK(window.wait_for_text("res/art.txt:2"));
    directory.write("it's \"a\" game/res/art.txt", "77\n77\n");
    save(make_walker_source("last"));
    REQUIRE(window.wait_for_text("last 3"));
    CHECK(window.get_title() == paused_title);

    window.type("Right");
    CHECK(window.wait_for_text("last 4"));
    window.type("m");  // It has stayed muted through the reloads.
    CHECK(window.wait_for_text("Sound on"));
    CHECK(window.get_id() == window_id);
    CHECK(window.get_bounds() == bounds);
    const test::Outcome outcome = window.close();
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err,
               mentions("'missing' was not declared") && mentions("segmentation fault"));
}

// A sanitized library cannot be linked into a learner's plain program.
#ifndef CANDY_HUNT_SANITIZED
TEST_CASE("A game builds against an installed package that has moved, and has the whole console") {
    const test::TemporaryDirectory directory;
    const test::fs::path game = directory / "Candy Hunt's rain";
    const test::Outcome build = test::run_script(
        R"(set -e
           cmake --install "$1" --prefix "$2/first"
           mv "$2/first" "$2/my copy"
           "$2/my copy/bin/candy-hunt" new "$3"
           printf '%s' ')resource" \ ??/ ${x}' > "$3/res/a \"b\";c.map"
           cmake -S "$3" -B "$3/build" "-DCMAKE_PREFIX_PATH=$2/my copy" -DCMAKE_BUILD_TYPE=None
           cmake --build "$3/build")",
        {PROGRAM_DIRECTORY, directory.get_path(), game});
    CAPTURE(build);
    REQUIRE(build.status == 0);

    const std::string program = game / "build/candy-hunt-s-rain";
    const test::TemporaryDirectory data;
    const test::Desktop desktop;
    test::GameWindow window{
        desktop, data, {"play", "--seed", "7"}, {"ALSOFT_DRIVERS=null"}, {"--scale", "2"}, program};
    window.type("Return");
    REQUIRE(window.wait_for_text("Catch the candy."));
    window.type("Up");
    REQUIRE(window.wait_for_text("Score 1"));
    window.type("Escape");
    CHECK(window.wait_for_text("Paused"));
    CHECK(window.close().status == 0);

    CHECK_THAT(test::run({program, "scores", "--data-dir", data.get_path()}).out,
               mentions("scores/candy-hunt-s-rain"));
    const std::string code = test::run({program, "encode", data / "last.toml"}).out;
    const test::Outcome replay =
        test::run({program, "replay", code, "--trace", "--gif", data / "run.gif"});
    CHECK_THAT(replay.out, mentions("0,0,3,shrunken,boy,72,96,16,16"));
    CHECK(exists(data / "run.gif"));
    CHECK(test::run({program, "new", directory / "other"}).status == 1);

    directory.write(game.filename() / "res/catch.txt", "step 40\nvoice square 5 fade\nc5 h5\n");
    const test::Outcome failed = test::run({"cmake", "--build", game / "build"});
    CHECK(failed.status != 0);
    CHECK_THAT(failed.out + failed.err, mentions("res/catch.txt:3: "));
}
#endif
