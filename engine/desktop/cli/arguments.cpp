#include "engine/desktop/cli/arguments.hpp"

#include <limits>

#include "engine/core/text.hpp"
#include "engine/desktop/command_line.hpp"
#include "engine/desktop/platform.hpp"

namespace engine {

namespace {

constexpr int max_scale = 32;

void add_picture_options(CommandSpec& command, Arguments& arguments) {
    add_text(command, "--sprites", arguments.sprites, "SHEET",
             "Your own boy, ghost and candy: a PNG, GIF, Aseprite, .pyxres or .p8 file");
    add_text(command, "--key", arguments.transparency_key, "KEY",
             "What is transparent in it: RRGGBB, alpha or a palette index")
        .needed_option = "--sprites";
    add_number(command, "--scale", arguments.scale, 1, max_scale, "Make the picture 160N by 120N");
}

void add_data_directory(CommandSpec& command, Arguments& arguments) {
    add_text(command, "--data-dir", arguments.data_directory, "DIR",
             "Where settings and scores are kept");
}

CommandSpec& add_run(CommandSpec& command, const char* name, Arguments& arguments) {
    add_text(command, name, arguments.run, "", "A replay file, a replay code, or a link to one")
        .is_required = true;
    return command;
}

void add_play(CommandSpec& play, Cartridges cartridges, Arguments& arguments) {
    LaunchOptions& launch = arguments.launch;
    add_choice(play, "GAME", "game", list_cartridge_ids(cartridges),
               [&launch, cartridges](std::size_t index) { launch.cartridge = &cartridges[index]; });
    add_seed_options(play, arguments);
    add_flag(play, "--daily", launch.daily, "Use today's date as the seed, and keep a streak")
        .excluded_option = "--seed";
    add_window_options(play, arguments);
}

void add_replay(CommandSpec& replay, Arguments& arguments) {
    constexpr int max_tick = std::numeric_limits<int>::max();
    add_run(replay, "FILE", arguments);
    add_flag(replay, "--trace", arguments.trace, "Print every body on every tick, as CSV");
    add_text(replay, "--screenshot", arguments.screenshot, "OUT.png", "Save the last frame");
    add_text(replay, "--gif", arguments.gif, "OUT.gif", "Save a GIF");
    add_number(replay, "--from", arguments.from, 0, max_tick, "Start the GIF at this tick")
        .needed_option = "--gif";
    add_number(replay, "--to", arguments.to, 0, max_tick, "End the GIF at this tick")
        .needed_option = "--gif";
    add_flag(replay, "--force", arguments.force, "Let a picture replace any existing file");
    add_picture_options(replay, arguments);
}

// `candy-hunt hop` and `candy-hunt --fullscreen` mean what they would after `play`.
bool implies_play(std::string_view first_word, Cartridges cartridges) {
    return find_name(list_cartridge_ids(cartridges), first_word) ||
           (first_word.starts_with("--") && first_word != "--help" && first_word != "--version");
}

}  // namespace

void add_seed_options(CommandSpec& command, Arguments& arguments) {
    LaunchOptions& launch = arguments.launch;
    add_number(command, "--seed", launch.seed, 0U, std::numeric_limits<std::uint32_t>::max(),
               "Use this seed for every run");
    add_choice(command, "--hitbox", "hitbox", {hitbox_names.begin(), hitbox_names.end()},
               [&launch](std::size_t index) { launch.hitbox = static_cast<Hitbox>(index); });
}

void add_window_options(CommandSpec& command, Arguments& arguments) {
    add_picture_options(command, arguments);
    add_flag(command, "--fullscreen", arguments.fullscreen, "Fill the screen");
    add_flag(command, "--mute", arguments.launch.mute, "Start with no sound");
    add_data_directory(command, arguments);
}

void set_default_data_directory(Arguments& arguments, const ConsoleConfig& config) {
    if (arguments.data_directory.empty()) {
        arguments.data_directory = get_user_data_directory() / config.get_storage_name();
    }
}

void parse_arguments(const ConsoleConfig& config, int argc, const char* const* argv,
                     const ExtraCommands& add_extra_commands, Arguments& arguments) {
    CommandSpec app{std::string{config.id},
                    concat(config.description, " With no command, it opens the menu.")};
    const auto add_command = [&](Command command, const char* name,
                                 const char* help) -> CommandSpec& {
        return add_subcommand(app, name, help,
                              [&arguments, command] { arguments.command = command; });
    };

    add_play(add_command(Command::play, "play", "Play a game, or open the menu"), config.cartridges,
             arguments);
    add_replay(add_command(Command::replay, "replay", "Run a replay with no window"), arguments);
    CommandSpec& watch = add_command(Command::watch, "watch", "Open a replay in the viewer");
    add_window_options(add_run(watch, "FILE", arguments), arguments);
    CommandSpec& race = add_command(Command::race, "race", "Play the same seed beside a run");
    add_window_options(add_run(race, "RUN", arguments), arguments);
    add_run(add_command(Command::encode, "encode", "Print a run's replay code"), "RUN", arguments);
    add_data_directory(add_command(Command::scores, "scores", "List the high scores"), arguments);
    if (add_extra_commands) {
        add_extra_commands(app, arguments);
    }

    std::vector<const char*> words{argv, argv + argc};
    if (argc > 1 && !std::ranges::contains(app.subcommands, words[1], &CommandSpec::name) &&
        implies_play(words[1], config.cartridges)) {
        words.insert(words.begin() + 1, "play");
    }
    if (!parse_command_line(app, static_cast<int>(words.size()), words.data())) {
        arguments.command = Command::none;
    }
    if (arguments.command != Command::extra) {
        set_default_data_directory(arguments, config);
    }
}

}  // namespace engine
