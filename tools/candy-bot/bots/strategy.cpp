#include "tools/candy-bot/bots/strategy.hpp"

#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>

#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "tools/candy-bot/bots/search_bot.hpp"

namespace candy_bot {

using namespace engine;

namespace {

std::unique_ptr<Objective> make_objective(std::string_view game_id, const Skill& skill,
                                          Strategy strategy) {
    if (game_id == "midnight") {
        switch (strategy) {
            case Strategy::bank_at_once: return make_midnight_objective(1);
            case Strategy::never_bank:
                return make_midnight_objective(std::numeric_limits<int>::max());
            default: return make_midnight_objective(skill.banking_candy_count);
        }
    }
    if (game_id == "hop") {
        return make_hop_objective();
    }
    if (game_id == "flap") {
        return make_flap_objective();
    }
    // Meteors come from the top without warning.
    return make_prize_objective(game_id == "meteors" ? 2 * screen_height / 3 : 0);
}

// The seed chooses the corner, the size of the laps and the period of the pulses.
Buttons get_scripted_buttons(Strategy strategy, std::uint32_t seed, int tick) {
    constexpr std::array clockwise{Button::right, Button::down, Button::left, Button::up};
    const int salt = static_cast<int>(seed);
    switch (strategy) {
        case Strategy::corner: return {clockwise[seed % 4], clockwise[(seed + 1) % 4]};
        case Strategy::laps: {
            const int across_ticks = 20 + scatter(0, salt, 80);
            const int half_lap_ticks = across_ticks + 15 + scatter(1, salt, 45);
            const int side =
                tick / half_lap_ticks * 2 + (tick % half_lap_ticks < across_ticks ? 0 : 1);
            return {clockwise[(seed % 2 == 0 ? side : 3 * side) % 4]};
        }
        case Strategy::hold: return {Button::action};
        case Strategy::pulse:
            return tick / (1 + scatter(0, salt, 30)) % 2 == 0 ? Buttons{Button::action} : Buttons{};
        case Strategy::mash: {
            Buttons held{clockwise[scatter(tick / 13, salt, 4)],
                         clockwise[scatter(-tick / 9, salt, 4)]};
            return scatter(tick / 2, ~salt, 2) == 0 ? held | Buttons{Button::action} : held;
        }
        default: return {};
    }
}

}  // namespace

void check_strategy(Strategy strategy, const Cartridge& cartridge) {
    if (strategy > Strategy::search && strategy < Strategy::idle && cartridge.id != "midnight") {
        throw std::invalid_argument{concat("--strategy ",
                                           strategy_names[std::to_underlying(strategy)],
                                           " is only for midnight, not for ", cartridge.id)};
    }
}

BotRun play_run(const Setup& setup, const Skill& skill, Strategy strategy) {
    std::optional<SearchBot> bot;
    if (strategy < Strategy::idle) {
        bot.emplace(setup, skill, make_objective(setup.cartridge->id, skill, strategy),
                    strategy != Strategy::never_duck);
    }
    Run run{setup};
    Replay replay{.setup = setup};
    while (!run.is_over() && run.tick() < max_run_seconds * setup.cartridge->ticks_per_second) {
        run.step(bot ? bot->choose_buttons()
                     : get_scripted_buttons(strategy, setup.seed, run.tick()));
        replay.input.append(run.held());
    }
    replay.score = run.status().score;
    return {std::move(replay), run.status()};
}

}  // namespace candy_bot
