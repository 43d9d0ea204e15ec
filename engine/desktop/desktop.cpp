#include "engine/desktop/desktop.hpp"

#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/terminal.hpp"

namespace engine {

int run_desktop(const ConsoleConfig& config, int argc, const char* const* argv,
                const ExtraCommands& extra_commands) {
    return run_program(config.id, [&] {
        Arguments arguments;
        parse_arguments(config, argc, argv, extra_commands, arguments);
        switch (arguments.command) {
            case Command::play:
            case Command::watch:
            case Command::race: run_window_command(config, arguments); break;
            case Command::replay: run_replay_command(config, arguments); break;
            case Command::encode: run_encode_command(config, arguments); break;
            case Command::scores: run_scores_command(config, arguments); break;
            case Command::extra: arguments.run_extra_command(); break;
            case Command::none: break;
        }
    });
}

}  // namespace engine
