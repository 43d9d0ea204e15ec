// Builds the starter, each step of docs/tutorial.md and the Breakout example, and plays them
// through the console. They share one test case, so that the header is precompiled once.
#include <ranges>

#include "engine/core/scatter.hpp"
#include "engine/devtools/compiler.hpp"
#include "engine/devtools/game_module.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/player.hpp"

using namespace engine;

namespace {

// The text of game.cpp after each step.
std::vector<std::string> list_tutorial_sources() {
    std::vector<std::string> sources;
    std::string block_kind;
    std::string removed;
    std::string added;
    const std::string tutorial = test::read_contents(test::source_directory / "docs/tutorial.md");
    for (const auto range : std::views::split(tutorial, '\n')) {
        const std::string line = std::string{std::string_view{range}} + '\n';
        if (line.starts_with("## ") && parse_int(line.substr(3, 1))) {
            sources.push_back(sources.empty() ? "" : sources.back());
        } else if (line.starts_with("```")) {
            if (block_kind == "diff\n") {
                sources.back().replace(sources.back().find(removed), removed.size(), added);
            }
            block_kind = line.substr(3);
            removed = added = "";
        } else if (block_kind == "cpp\n") {
            sources.back() += line;
        } else if (block_kind == "diff\n") {
            removed += line.starts_with('+') ? "" : line.substr(1);
            added += line.starts_with('-') ? "" : line.substr(1);
        }
    }
    return sources;
}

// Holds one game at a time.
class ManualGame {
public:
    ManualGame() { compiler_.precompile_header(directory_.get_path()); }

    test::Player& start(const std::string& source,
                        const char* resource_parent = "engine/sdk/starter") {
        player_.reset();
        directory_.write("game.cpp", source);
        const test::fs::path module = directory_ / concat(++build_count_, ".so");
        CHECK(compiler_.compile_game({"-shared", "-o", module}).empty());
        const ConsoleConfig config =
            load_game_module(
                compiler_.get_project(), module,
                load_resource_pack(make_project(test::source_directory / resource_parent)))
                .config;
        return player_.emplace(host_.emplace(),
                               LaunchOptions{.cartridge = config.cartridges.data(), .seed = 7},
                               config);
    }

    Run get_run() const { return play_back(*player_->get_output().shown_run.replay); }
    int get_score() const { return get_run().status().score; }

    Rect find_box(std::string_view name) const {
        const std::vector<Body> bodies = get_run().bodies();
        const auto body = std::ranges::find(bodies, name, &Body::name);
        return body == bodies.end() ? Rect{} : body->box;
    }

private:
    test::TemporaryDirectory directory_;
    GameCompiler compiler_{make_project(directory_.get_path())};
    int build_count_ = 0;
    std::optional<test::MemoryHost> host_;
    std::optional<test::Player> player_;
};

// The boy starts at x = 72 and moves 2 pixels per tick. The candy is at x = 120.
void play_tutorial(ManualGame& game) {
    const std::vector<std::string> sources = list_tutorial_sources();
    REQUIRE(sources.size() == 5);
    game.start(sources[0]).hold("up", 30);
    CHECK(game.find_box("boy") == Rect{72, 10, 16, 16});

    game.start(sources[1]).hold("right", 24);
    CHECK(game.find_box("boy") == game.find_box("candy"));
    CHECK(game.get_score() == 0);

    game.start(sources[2]).hold("right", 20);
    CHECK(game.get_score() == 4);

    game.start(sources[3]).hold("right", 17);
    CHECK(game.get_score() == 1);
    CHECK_FALSE(is_hit(game.find_box("boy"), game.find_box("candy")));

    test::Player& player = game.start(sources[4]);
    player.hold("right", 20);
    CHECK(game.get_score() == 0);
    player.type("h");
    CHECK(game.get_score() == 1);
}

void play_starter(ManualGame& game) {
    test::Player& player =
        game.start(test::read_contents(test::source_directory / "engine/sdk/starter/game.cpp"));
    CHECK(player.sees("Catch the candy."));
    for (int tick = 0; tick < 1000 && game.get_score() == 0; tick += 2) {
        player.hold(game.find_box("candy").x < game.find_box("boy").x ? "left" : "right", 2);
    }
    REQUIRE(player.wait_for_status("retry", 5000));
    CHECK(game.get_score() > 0);
    CHECK(std::ranges::any_of(player.sounds,
                              [](const Sound& sound) { return sound.notes().contains("e6>g6"); }));
    CHECK(player.sees("New best!"));
    player.type("up");
    CHECK(player.sees("the ghost"));
}

// The paddle follows the ball.
void play_breakout(ManualGame& game) {
    test::Player& player =
        game.start(test::read_contents(test::source_directory / "docs/examples/breakout/game.cpp"),
                   "docs/examples/breakout");
    player.type("space");
    Run run = game.get_run();
    CHECK(std::holds_alternative<Circle>(run.bodies().back().get_shape(Hitbox::full)));
    while (!run.is_over() && run.tick() < 30'000) {
        const std::vector<Body> bodies = run.bodies();
        const int offset = centre_of(bodies.back().box).x - centre_of(bodies.front().box).x +
                           scatter(run.tick() / 100, 0, 17) - 8;
        run.step({offset < 0 ? Button::left : Button::right,
                  run.tick() % 2 == 0 ? Button::action : Button::up});
    }
    CHECK(run.status().phase == Phase::won);
    CHECK(run.status().score == 50);

    player.press("left");
    for (int life = 0; life < 20 && !player.wait_for_status("Game over", 300); ++life) {
        player.type("space");
    }
    CHECK(game.get_run().status().phase == Phase::lost);
}

}  // namespace

TEST_CASE("The starter, every step of the tutorial and the Breakout example build and play") {
    ManualGame game;
    play_starter(game);
    play_tutorial(game);
    play_breakout(game);
}

TEST_CASE("The API reference lists the palette's colours") {
    const std::string reference = test::read_contents(test::source_directory / "docs/api.md");
    for (const Rgb rgb : fixed_colours) {
        std::array<char, 7> digits{};
        std::snprintf(digits.data(), digits.size(), "%06x", rgb);
        CHECK_THAT(reference, mentions(digits.data()));
    }
}
