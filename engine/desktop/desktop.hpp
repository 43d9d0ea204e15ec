#pragma once

#include "engine/desktop/cli/arguments.hpp"

namespace engine {

// The body of main(): parses the command line, runs the command, and returns the exit status.
int run_desktop(const ConsoleConfig& config, int argc, const char* const* argv,
                const ExtraCommands& extra_commands = {});

}  // namespace engine
