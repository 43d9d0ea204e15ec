#include "engine/web/fragment.hpp"

#include "engine/core/text.hpp"
#include "engine/replay/replay_code.hpp"

namespace engine {

std::expected<LaunchOptions, std::string> parse_fragment(std::string_view fragment,
                                                         const ConsoleConfig& config) {
    const std::size_t name_length = std::min(fragment.find('='), fragment.size());
    const std::string name = to_lower_case(fragment.substr(0, name_length));
    const std::string_view value = fragment.substr(std::min(name_length + 1, fragment.size()));
    LaunchOptions launch;

    if (name == "watch" || name == "race") {
        auto replay = decode_replay_code(value, config.cartridges);
        if (!replay) {
            return std::unexpected{replay.error()};
        }
        (name == "race" ? launch.race : launch.watch) = std::move(*replay);
        return launch;
    }

    std::vector<std::string_view> choices;
    if (name == "play" || name == "daily") {
        for (const Cartridge& cartridge : config.cartridges) {
            choices.push_back(cartridge.id);
        }
        const auto index = find_name(choices, value);
        if (!index) {
            return std::unexpected{
                concat("the link names an unknown game: expected ", list_choices(choices))};
        }
        launch.cartridge = &config.cartridges[*index];
        launch.daily = name == "daily";
        return launch;
    }

    choices = {"play=GAME", "daily=GAME", "watch=CODE", "race=CODE"};
    for (const ExtraScreen& screen : config.extra_screens) {
        choices.push_back(screen.id);
        launch.extra_screen = screen.id == name ? screen.id : launch.extra_screen;
    }
    if (!fragment.empty() && launch.extra_screen.empty()) {
        return std::unexpected{
            concat("unknown link: after the # expected ", list_choices(choices))};
    }
    return launch;
}

}  // namespace engine
