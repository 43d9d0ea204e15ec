#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "engine/console/config.hpp"
#include "engine/desktop/command_line.hpp"

namespace engine {

enum class Command { none, play, replay, watch, race, encode, scores, extra };

struct Arguments {
    Command command = Command::play;  // none after --help or --version
    std::function<void()> run_extra_command;
    LaunchOptions launch;
    std::string run;  // a path, a replay code or a link
    std::filesystem::path data_directory;
    std::optional<std::filesystem::path> sprites;
    std::optional<std::string> transparency_key;
    std::optional<int> scale;
    bool fullscreen = false;

    bool trace = false;
    std::optional<std::filesystem::path> screenshot;
    std::optional<std::filesystem::path> gif;
    bool force = false;
    std::optional<int> from;
    std::optional<int> to;
};

// Adds a program's own subcommands, which select Command::extra.
using ExtraCommands = std::function<void(CommandSpec& program, Arguments& arguments)>;

// Throws if the arguments are invalid.
void parse_arguments(const ConsoleConfig& config, int argc, const char* const* argv,
                     const ExtraCommands& add_extra_commands, Arguments& arguments);

// For an extra command that opens a window.
void add_seed_options(CommandSpec& command, Arguments& arguments);
void add_window_options(CommandSpec& command, Arguments& arguments);
void set_default_data_directory(Arguments& arguments, const ConsoleConfig& config);

}  // namespace engine
