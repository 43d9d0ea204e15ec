// What a worker process is doing. It is in shared memory, so the parent can read it after a crash.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace engine {

// The part of the learner's code that is running.
enum class GameCall : std::uint8_t {
    none,
    load,
    construct,
    update,
    draw,
    list_bodies,
    view,
    copy,
    destroy
};

enum class ExceededLimit : std::uint8_t { none, time, memory };

struct WorkerState {
    GameCall call;
    ExceededLimit exceeded_limit;
    int tick;
    // The stack at a fatal signal, innermost first, as offsets into the game's module. 0 ends it.
    std::array<std::uintptr_t, 32> stack;
};

// A worker inherits these two descriptors, and has this environment variable.
inline constexpr int worker_channel_descriptor = 3;
inline constexpr int worker_state_descriptor = 4;
inline constexpr const char* worker_variable = "CANDY_HUNT_WORKER";

inline constexpr int max_call_cpu_seconds = 2;
inline constexpr int max_call_wall_seconds = 20;
inline constexpr int max_worker_memory_mib = 1024;

// Maps the file `descriptor`, and sets its size.
std::shared_ptr<WorkerState> map_worker_state(int descriptor);

}  // namespace engine
