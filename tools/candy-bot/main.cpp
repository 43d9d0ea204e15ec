// docs/candy-bot.md is the manual.
#include <filesystem>
#include <limits>
#include <stdexcept>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/desktop/command_line.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/replay_file.hpp"
#include "game/cartridges.hpp"
#include "tools/candy-bot/bots/strategy.hpp"

namespace candy_bot {

using namespace engine;

namespace {

constexpr std::string_view program_name = "candy-bot";
constexpr std::uint32_t max_seed = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint32_t max_run_count = 100'000;

// In the order of engine::Phase.
constexpr std::array<std::string_view, 3> result_names{"unfinished", "lost", "won"};

struct Arguments {
    Setup setup{};  // of the first run
    std::uint32_t run_count = 1;
    const Skill* skill = &skills.back();
    Strategy strategy = Strategy::search;
    bool csv = false;
    std::optional<std::filesystem::path> output_directory{};
};

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
    Arguments arguments;
    std::optional<std::uint32_t> seed;
    std::optional<std::uint32_t> run_count;
    CommandSpec app{std::string{program_name},
                    concat("Plays a game by searching copies of it. A run stops after ",
                           max_run_seconds / 60, " minutes of game time.")};
    add_choice(app, "GAME", "game", list_cartridge_ids(game::cartridges()), [&](std::size_t index) {
        arguments.setup.cartridge = &game::cartridges()[index];
    }).is_required = true;
    add_choice(app, "--skill", "skill", {skills[0].name, skills[1].name, skills[2].name},
               [&](std::size_t index) { arguments.skill = &skills[index]; });
    add_number(app, "--seed", seed, 0U, max_seed, "The seed of the first run (1)");
    add_number(app, "--runs", run_count, 1U, max_run_count, "Play this many consecutive seeds (1)");
    add_choice(app, "--hitbox", "hitbox", {hitbox_names.begin(), hitbox_names.end()},
               [&](std::size_t index) { arguments.setup.hitbox = static_cast<Hitbox>(index); });
    add_choice(app, "--strategy", "strategy", {strategy_names.begin(), strategy_names.end()},
               [&](std::size_t index) { arguments.strategy = static_cast<Strategy>(index); });
    add_flag(app, "--csv", arguments.csv, "Print seed,score,ticks,result");
    add_text(app, "--save", arguments.output_directory, "DIR", "Write a replay of each run here");
    app.footer =
        "The defaults are expert, shrunken and search.\n"
        "Example: candy-bot midnight --skill novice --runs 20";
    if (!parse_command_line(app, argc, argv)) {
        return std::nullopt;
    }
    arguments.setup.seed = seed.value_or(1);
    arguments.run_count = run_count.value_or(1);
    if (arguments.run_count - 1 > max_seed - arguments.setup.seed) {
        throw std::runtime_error{concat("--seed ", arguments.setup.seed, " with --runs ",
                                        arguments.run_count, " passes the largest seed, ",
                                        max_seed)};
    }
    check_strategy(arguments.strategy, *arguments.setup.cartridge);
    return arguments;
}

// The name holds every argument that affects the run, so only an identical run is replaced.
void save_replay(const Replay& replay, const Arguments& arguments) {
    const std::string player =
        concat(arguments.skill->name, '-', strategy_names[std::to_underlying(arguments.strategy)]);
    const std::string name = concat(replay.setup.cartridge->id, '-', player, '-',
                                    name_of(replay.setup.hitbox), '-', replay.setup.seed, ".toml");
    write_file(*arguments.output_directory / name, "# Played by a bot.\n" + format_replay(replay));
}

std::string format_row(const BotRun& run, const Arguments& arguments) {
    const std::uint32_t seed = run.replay.setup.seed;
    const int ticks = run.replay.input.ticks();
    const std::string_view result = result_names[std::to_underlying(run.status.phase)];
    if (arguments.csv) {
        return concat(seed, ',', run.status.score, ',', ticks, ',', result, '\n');
    }
    return concat("seed ", seed, ": score ", run.status.score, ", ", result, " after ",
                  ticks / run.replay.setup.cartridge->ticks_per_second, " s",
                  run.status.level > 0 ? concat(" on level ", run.status.level) : "", '\n');
}

void play_runs(const Arguments& arguments) {
    std::vector<int> scores;
    int win_count = 0;
    for (Setup setup = arguments.setup; scores.size() < arguments.run_count; ++setup.seed) {
        const BotRun run = play_run(setup, *arguments.skill, arguments.strategy);
        if (arguments.output_directory) {
            save_replay(run.replay, arguments);
        }
        print(concat(arguments.csv && scores.empty() ? "seed,score,ticks,result\n" : "",
                     format_row(run, arguments)));
        scores.push_back(run.status.score);
        win_count += run.status.phase == Phase::won ? 1 : 0;
    }
    if (!arguments.csv && scores.size() > 1) {
        std::ranges::sort(scores);
        const int median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2;
        print(concat(scores.size(), " runs: median ", median, ", best ", scores.back(), ", won ",
                     win_count, '\n'));
    }
}

}  // namespace
}  // namespace candy_bot

int main(int argc, char** argv) {
    return engine::run_program(candy_bot::program_name, [&] {
        if (const auto arguments = candy_bot::parse_arguments(argc, argv)) {
            candy_bot::play_runs(*arguments);
        }
    });
}
