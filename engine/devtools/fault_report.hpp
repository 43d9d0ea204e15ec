// Explains to the learner why a worker process ended.
#pragma once

#include "engine/devtools/compiler.hpp"
#include "engine/devtools/worker_process.hpp"

namespace engine {

struct Fault {
    std::string location;  // "/home/me/rain/game.cpp:12", or empty
    std::string cause;
    GameCall call;
    int tick;
};

Fault diagnose_fault(const WorkerExit& exit, const GameCompiler& compiler,
                     const std::filesystem::path& module);

// "LOCATION: CAUSE, in update at tick 12"
std::string format_fault(const Fault& fault);

// The source line of the first of `offsets` in `module` that is in the learner's own files.
std::string find_source_location(std::span<const std::uintptr_t> offsets,
                                 const GameCompiler& compiler, const std::filesystem::path& module);

// Writes several lines to stderr, with control characters replaced.
void print_diagnostics(std::string_view text);

}  // namespace engine
