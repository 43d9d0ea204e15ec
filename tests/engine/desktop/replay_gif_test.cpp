#include "tests/support/pictures.hpp"

#include "engine/core/magnify.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"

using namespace engine;

namespace {

struct ExportedPictures {
    test::TemporaryDirectory directory;
    test::Outcome outcome;

    ExportedPictures(const engine::Replay& replay, const test::Command& options) {
        test::Command command{test::candy_hunt,
                              "replay",
                              directory.write("run.toml", format_replay(replay)),
                              "--gif",
                              directory / "new/run.gif",
                              "--screenshot",
                              directory / "run.png"};
        command.insert(command.end(), options.begin(), options.end());
        outcome = test::run(command);
    }

    test::Gif read_gif() const { return test::read_gif(directory / "new/run.gif"); }
    Canvas read_screenshot() const { return test::read_png(directory / "run.png"); }
};

engine::Replay read_first_ticks(const std::string& golden, int ticks) {
    const engine::Replay whole = test::read_golden_replay(golden);
    engine::Replay part{.setup = whole.setup, .input = whole.input};
    part.input.truncate(ticks);
    return part;
}

}  // namespace

TEST_CASE("A GIF lasts as long as the run and ends on the screenshot") {
    const auto [id, ticks] = GENERATE(table<std::string, int>(
        {{"classic", 100'000}, {"arcade", 301}, {"flap", 301}, {"meteors", 300}, {"hop", 61}}));
    CAPTURE(id);
    const engine::Replay replay = read_first_ticks(id, ticks);
    const ExportedPictures pictures{replay, {}};
    REQUIRE(pictures.outcome.status == 0);

    const double seconds = 1.0 * replay.input.ticks() / replay.setup.cartridge->ticks_per_second;
    const test::Gif gif = pictures.read_gif();
    CHECK(gif.seconds() == Approx(seconds).margin(0.0051));
    CHECK(std::ranges::min(gif.delays) >= 3);
    CHECK((gif.last_frame == pictures.read_screenshot()));
    CHECK(gif.last_frame.bounds() == whole_screen);
}

TEST_CASE("A minute of Candy Hunt makes a small GIF") {
    const ExportedPictures pictures{
        test::make_random_replay(*test::get_cartridge("practice"), 1, 1800), {}};
    CHECK(std::filesystem::file_size(pictures.directory / "new/run.gif") < 1'500'000);
}

TEST_CASE("A GIF can be a part of the run and at any scale") {
    const ExportedPictures part{read_first_ticks("arcade", 300),
                                {"--from", "30", "--to", "90", "--scale", "3"}};
    const ExportedPictures prefix{read_first_ticks("arcade", 90), {}};
    CHECK(part.read_gif().seconds() == 2);
    CHECK((part.read_gif().last_frame == magnified(prefix.read_screenshot(), 3)));
    CHECK(part.read_screenshot().bounds() == Rect{0, 0, 480, 360});
}

TEST_CASE("A run with no ticks makes a GIF of one frame") {
    const ExportedPictures pictures{read_first_ticks("practice", 0), {}};
    CHECK(pictures.read_gif().delays.size() == 1);
    CHECK((pictures.read_gif().last_frame == pictures.read_screenshot()));
}

TEST_CASE("A range outside the run is refused") {
    const engine::Replay replay = read_first_ticks("practice", 50);
    CHECK(test::is_refused(ExportedPictures{replay, {"--from", "51"}}.outcome, "last tick, 50"));
    CHECK(test::is_refused(ExportedPictures{replay, {"--from", "9", "--to", "8"}}.outcome,
                           "comes after"));
}
