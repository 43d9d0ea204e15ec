#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/support/process.hpp"
#include "tools/candy-bot/bots/distance_field.hpp"
#include "tools/candy-bot/bots/strategy.hpp"

using namespace engine;
using namespace candy_bot;

namespace {

const std::string candy_bot_program = PROGRAM_DIRECTORY "/candy-bot";

// Once a second, scores a point if the player is holding the side that a coin chooses. The coin
// is tossed `NoticeTicks` earlier.
template <int NoticeTicks>
class CoinGame {
public:
    static constexpr int round_count = 100;

    void update(Context& context) {
        if ((context.tick + NoticeTicks) % 30 == 0) {
            side_ = 2 * context.random.between(0, 1) - 1;
        }
        if (context.tick % 30 == 0 && context.input.dx() == side_) {
            context.add_score(100);
        }
        if (context.tick == 30 * round_count) {
            context.win_game();
        }
    }

    void draw(Canvas& /*canvas*/) const {}
    static void list_bodies(std::vector<Body>& bodies) { bodies.push_back({.role = Role::player}); }

private:
    int side_ = 1;
};

template <int NoticeTicks>
int count_right_guesses(const Skill& skill) {
    const Cartridge cartridge{.id = "coin",
                              .title = "Coin",
                              .make = make_game<CoinGame<NoticeTicks>>,
                              .controls = {.vertical = ""}};
    return play_run({&cartridge, 3}, skill, Strategy::search).status.score / 100;
}

}  // namespace

TEST_CASE("A bot knows a random number only after its reaction delay") {
    const Skill& expert = skills.back();
    CHECK(count_right_guesses<0>(expert) < 65);
    CHECK(count_right_guesses<3>(expert) < 65);
    CHECK(count_right_guesses<14>(expert) > 95);
    CHECK(count_right_guesses<10>(skills.front()) < 65);
}

TEST_CASE("The distance field goes round a gap that the box does not fit") {
    DistanceField::Map map{.area = whole_screen,
                           .box_size = 10,
                           .obstacles = {{0, 50, 21, 6}, {31, 50, 70, 6}},
                           .goals = {{24, 90, 2, 2}}};
    DistanceField field;
    field.update(map);
    CHECK(field.get_distance({26, 20}) == 66);
    map.box_size = 12;
    field.update(map);
    CHECK(field.get_distance({26, 20}) > 200);
}

TEST_CASE("Midnight defeats every script within three minutes and with almost no score") {
    const auto strategy = GENERATE(Strategy::idle, Strategy::corner, Strategy::laps, Strategy::hold,
                                   Strategy::pulse, Strategy::mash);
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        const BotRun run =
            play_run({test::get_cartridge("midnight"), seed}, skills.back(), strategy);
        CHECK(run.status.phase == Phase::lost);
        CHECK(run.replay.input.ticks() < 3 * 60 * 30);
        CHECK(run.status.score < 300);
    }
}

TEST_CASE("candy-bot prints the same rows each time and saves replays that give them") {
    const std::string game_id = GENERATE(+"midnight", +"classic", +"flap");
    const test::TemporaryDirectory directory;
    const test::Command command{candy_bot_program,
                                game_id,
                                "--skill",
                                "novice",
                                "--seed",
                                "7",
                                "--runs",
                                "2",
                                "--csv",
                                "--save",
                                (directory / "runs").string()};
    const test::Outcome outcome = test::run(command);
    std::string expected = "seed,score,ticks,result\n";
    for (const int seed : {7, 8}) {
        const Replay replay = read_replay(
            directory / "runs" / concat(game_id, "-novice-search-shrunken-", seed, ".toml"),
            game::cartridges());
        const Run run = play_back(replay);
        CHECK(replay.score == run.status().score);
        expected += concat(seed, ',', run.status().score, ',', run.tick(), ",lost\n");
    }
    CHECK(outcome.out == expected);
    CHECK(test::run(command).out == expected);
}

TEST_CASE("candy-bot stops a game that has no end") {
    CHECK(test::run({candy_bot_program, "practice", "--strategy", "idle", "--csv"}).out ==
          "seed,score,ticks,result\n1,0,10800,unfinished\n");
}

TEST_CASE("candy-bot refuses bad arguments and names the cause") {
    const auto [arguments, cause] = GENERATE(
        table<std::string, std::string>({{"pong", "midnight, classic"},
                                         {"--csv", "GAME"},
                                         {"hop --skill master", "novice, intermediate"},
                                         {"hop --runs 0", "--runs"},
                                         {"hop --seed 4294967295 --runs 2", "largest seed"},
                                         {"hop --strategy never-duck", "only for midnight"}}));
    test::Command command{candy_bot_program};
    for (const std::string_view word : split_words(arguments)) {
        command.emplace_back(word);
    }
    CAPTURE(arguments);
    CHECK(test::is_refused(test::run(command), cause));
}
