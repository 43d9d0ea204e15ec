#include "engine/devtools/commands.hpp"

#include <cstdlib>

#include "engine/core/text.hpp"
#include "engine/desktop/desktop.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/devtools/check_worker.hpp"
#include "engine/devtools/fault_report.hpp"

namespace engine {

namespace {

constexpr std::size_t max_generated_source_bytes = 64 << 20;

// `path` as one word of a shell command.
std::string quote_for_shell(const std::string& path) {
    std::string quoted = path.starts_with('-') ? "./" : "";
    for (const char character : path) {
        quoted += character == '\'' ? "'\\''" : std::string{character};
    }
    return path.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string::npos
               ? quoted
               : concat('\'', quoted, '\'');
}

void run_new_command(const DevtoolsArguments& arguments) {
    create_project(arguments.directory);
    print(concat(sanitize_text(concat("Created ", (arguments.directory / "game.cpp").string())),
                 '\n',
                 sanitize_text("Play and edit it with: candy-hunt dev " +
                               quote_for_shell(arguments.directory)),
                 '\n'));
}

void report_compile_errors(const std::function<void()>& run_command) {
    try {
        run_command();
    } catch (const CompileError& error) {
        print_diagnostics(error.what());
        throw std::runtime_error{"the game does not compile"};
    }
}

void add_devtools_commands(CommandSpec& program, Arguments& window_arguments,
                           DevtoolsArguments& arguments) {
    const auto add_command = [&](const char* name, const char* help,
                                 const std::function<void()>& run) -> CommandSpec& {
        CommandSpec& command = add_subcommand(program, name, help, [&window_arguments, run] {
            window_arguments.command = Command::extra;
            window_arguments.run_extra_command = std::bind_front(report_compile_errors, run);
        });
        add_text(command, "DIR", arguments.directory, "", "The game's directory").is_required =
            true;
        return command;
    };
    add_command("new", "Create your own game", [&] { run_new_command(arguments); });
    CommandSpec& dev = add_command("dev", "Play your game, and reload it on every save",
                                   [&] { run_dev_command(arguments, window_arguments); });
    add_text(dev, "--replay", arguments.run, "RUN", "Start at the end of this replay file or code");
    add_seed_options(dev, window_arguments);
    add_window_options(dev, window_arguments);
    add_command("check", "Test your game with random input", [&] { run_check_command(arguments); });
    add_text(add_command("export", "Write your game as one HTML file",
                         [&] { run_export_command(arguments); }),
             "--out", arguments.output, "FILE", "The file to write, by default DIR/ID.html");
}

// The steps that candy_hunt_add_game calls.
void run_build_step(const std::vector<std::string>& words) {
    const GameProject project = open_project(words.at(2));
    if (words[1] == "--print-game-id") {
        print(project.id);
    } else if (const std::string source =
                   generate_resource_source(project, load_resource_pack(project));
               read_optional_file(words.at(3), max_generated_source_bytes) != source) {
        write_file(words[3], source);
    }
}

}  // namespace

int run_desktop_with_devtools(const ConsoleConfig& config, int argc, const char* const* argv) {
    DevtoolsArguments arguments{{argv, argv + argc}};
    const ExtraCommands commands = [&arguments](CommandSpec& program, Arguments& window_arguments) {
        add_devtools_commands(program, window_arguments, arguments);
    };
    const std::string command = argc > 2 ? argv[1] : "";
    if (command == "--print-game-id" || command == "--embed-resources") {
        return run_program(config.id, [&] { run_build_step(arguments.command_line); });
    }
    if (std::getenv(worker_variable) == nullptr) {
        return run_desktop(config, argc, argv, commands);
    }
    // A worker catches nothing, so an exception aborts it with the thrower still on the stack.
    report_failed_writes();
    Arguments window_arguments;
    parse_arguments(config, argc, argv, commands, window_arguments);
    if (command == "dev") {
        run_dev_worker(arguments, window_arguments);
    } else if (command == "export") {
        run_export_worker(make_project(arguments.directory));
    } else {
        run_check_worker(make_project(arguments.directory));
    }
    return 0;
}

}  // namespace engine
