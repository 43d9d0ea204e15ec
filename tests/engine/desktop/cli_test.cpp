#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using test::candy_hunt;
using test::is_refused;
using test::run;
using test::run_script;

namespace {

const std::string script =
    "game = 'practice'\nseed = 7\ninput = [[3, 'right', 'up'], [9000, 'up']]";

}  // namespace

TEST_CASE("The program tells its version and its options") {
    CHECK(run({candy_hunt, "--version"}).out == "candy-hunt " CANDY_HUNT_VERSION "\n");
    CHECK_THAT(run({candy_hunt, "--help"}).out, mentions("replay") && mentions("scores"));
    CHECK_THAT(run({candy_hunt, "play", "--help"}).out, mentions("--seed") && mentions("arcade"));
}

TEST_CASE("Wrong arguments get one plain message") {
    CHECK(is_refused(run({candy_hunt, "dance"}), "dance"));
    CHECK(is_refused(run({candy_hunt, "play", "pong"}), "classic, arcade"));
    CHECK(is_refused(run({candy_hunt, "play", "--seed", "-1"}), "--seed"));
    CHECK(is_refused(run({candy_hunt, "play", "--seed", "4294967296"}), "0 to 4294967295"));
    CHECK(is_refused(run({candy_hunt, "play", "--scale", "0"}), "--scale"));
    CHECK(is_refused(run({candy_hunt, "play", "--hitbox", "tiny"}), "shrunken or full"));
    CHECK(is_refused(run({candy_hunt, "replay"}), "FILE"));
    CHECK(is_refused(run({candy_hunt, "replay", "no\nsuch\x1b[0m"}), "no?such?[0m: cannot read"));
}

TEST_CASE("A game or a window option alone means play") {
    CHECK(is_refused(run({"env", "-uDISPLAY", candy_hunt, "Hop", "--seed", "1"}), "no display"));
    CHECK(is_refused(run({candy_hunt, "--scale", "0"}), "from 1 to 32"));
}

TEST_CASE("A data directory that cannot be listed is not taken for an empty one") {
    const test::TemporaryDirectory directory;
    CHECK(run({candy_hunt, "scores", "--data-dir", directory / "new"}).out == "No scores yet.\n");
    CHECK(is_refused(run({candy_hunt, "scores", "--data-dir", directory.write("file", "")}),
                     "Not a directory"));
}

TEST_CASE("With no display play says so and does not abort") {
    const test::TemporaryDirectory data;
    for (const char* display : {"-uDISPLAY", "DISPLAY=:4321"}) {
        CHECK(is_refused(run({"env", display, candy_hunt, "play", "--data-dir", data.get_path()}),
                         "no display"));
    }
}

TEST_CASE("A replay runs with no display - from any path and in any locale") {
    const test::TemporaryDirectory directory;
    const auto file = directory.write("お菓子 狩り/é.TOML", script);
    for (const char* locale : {"LC_ALL=C", "LC_ALL=C.UTF-8", "LC_ALL=tr_TR.UTF-8"}) {
        const test::Outcome outcome = run({"env", "-uDISPLAY", locale, candy_hunt, "replay", file});
        CHECK(outcome.status == 0);
        CHECK(outcome.out == "practice: score 1, ticks 9003\n");
    }
}

TEST_CASE("Playback reports a score that differs") {
    const test::TemporaryDirectory directory;
    CHECK(
        is_refused(run({candy_hunt, "replay", directory.write("a.toml", "score = 99\n" + script)}),
                   "the file says 99, but playing it gives 1"));
}

TEST_CASE("Scripts past a limit are refused in little memory") {
    const test::TemporaryDirectory directory;
    const auto refuses = [&](const std::string& row, std::size_t bytes, const std::string& cause) {
        std::string text = "game = 'practice'\nseed = 7\ninput = [";
        while (text.size() + row.size() < bytes) {
            text += row;
        }
        const auto file = directory.write("big.toml", text + "]");
        return is_refused(test::run_in_little_memory({candy_hunt, "replay", file}), cause);
    };
    CHECK(refuses("[1],", 9 << 20, "8 MiB"));
    CHECK(refuses("[9],", test::is_sanitized ? 2 << 20 : 8 << 20, "24 hours"));
    CHECK(is_refused(test::run_in_little_memory({candy_hunt, "replay", "/dev/zero"}), "8 MiB"));
}

TEST_CASE("A closed pipe or a full disk is an error") {
    const test::TemporaryDirectory directory;
    const test::Command replay{candy_hunt, "replay", directory.write("a.toml", script)};
    CHECK(is_refused(run_script(R"(set -o pipefail; "$@" --trace | true)", replay), "Broken pipe"));
    CHECK(is_refused(run_script(R"("$@" > /dev/full)", replay), "No space"));
    CHECK(is_refused(run_script(R"("$1" --help > /dev/full)", replay), "No space"));
}

TEST_CASE("A picture that cannot be written leaves the old file and no other") {
    const std::string option = GENERATE("--gif", "--screenshot");
    const test::TemporaryDirectory directory;
    const auto file = directory.write("a.toml", script);
    const auto picture = directory.write("out/picture", "old");
    CHECK(is_refused(run_script(R"(ulimit -f 1; exec "$@")", {candy_hunt, "replay", file, option,
                                                              picture, "--force", "--scale", "8"}),
                     "File too large"));
    CHECK(test::read_contents(picture) == "old");
    CHECK(test::list_files(directory / "out").size() == 1);

    CHECK(is_refused(run({candy_hunt, "replay", file, option, file}), "a.toml"));
    CHECK(test::read_contents(file) == script);
}

TEST_CASE("Two pictures with one name or a picture with no name are refused and leave nothing") {
    const test::TemporaryDirectory directory;
    const auto file = directory.write("a.toml", script);
    CHECK(is_refused(run({candy_hunt, "replay", file, "--gif", directory / "out/same",
                          "--screenshot", directory / "out/./same"}),
                     "already uses this file"));
    CHECK(is_refused(run({candy_hunt, "replay", file, "--screenshot", directory / "out/"}),
                     "Is a directory"));
    CHECK_FALSE(std::filesystem::exists(directory / "out"));
}
