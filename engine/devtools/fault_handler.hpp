// Runs in a worker process, and makes every fault of a game end it with a stack trace.
#pragma once

#include <string>

#include "engine/devtools/worker_state.hpp"

namespace engine {

// Call once, on the thread that runs the game. A fatal signal then stores the frames that lie in
// the shared object `module_path`. A watchdog thread raises one if a limit is exceeded.
void install_fault_handler(WorkerState& state, std::string module_path);

// The watchdog limits the lifetime of this object.
struct WatchedCall {
    WatchedCall();
    WatchedCall(const WatchedCall&) = delete;
    WatchedCall& operator=(const WatchedCall&) = delete;
    ~WatchedCall();
};

}  // namespace engine
