// Each function throws on an error, which run_desktop prints.
#pragma once

#include "engine/desktop/cli/arguments.hpp"

namespace engine {

// `argument` is a replay file's path, a replay code, or a link that ends in a code.
Replay load_run_argument(const std::string& argument, Cartridges cartridges);

void run_window_command(const ConsoleConfig& config, const Arguments& arguments);
void run_replay_command(const ConsoleConfig& config, const Arguments& arguments);
void run_encode_command(const ConsoleConfig& config, const Arguments& arguments);
void run_scores_command(const ConsoleConfig& config, const Arguments& arguments);

}  // namespace engine
