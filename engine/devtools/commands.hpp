// The commands for a learner's game: new, dev, check and export.
#pragma once

#include "engine/desktop/cli/arguments.hpp"
#include "engine/devtools/project.hpp"

namespace engine {

// run_desktop, with these commands added.
int run_desktop_with_devtools(const ConsoleConfig& config, int argc, const char* const* argv);

struct DevtoolsArguments {
    std::vector<std::string> command_line;
    std::filesystem::path directory{};
    std::optional<std::filesystem::path> output{};
    std::optional<std::string> run{};
};

// Each of these throws on failure.
void run_dev_command(const DevtoolsArguments& arguments, const Arguments& window_arguments);
void run_check_command(const DevtoolsArguments& arguments);
void run_export_command(const DevtoolsArguments& arguments);

// The bodies of their worker processes. check_worker.hpp has the third.
void run_export_worker(const GameProject& project);
void run_dev_worker(const DevtoolsArguments& arguments, Arguments window_arguments);

}  // namespace engine
