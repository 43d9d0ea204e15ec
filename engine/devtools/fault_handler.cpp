#include "engine/devtools/fault_handler.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unwind.h>

#include <atomic>
#include <bit>
#include <csignal>
#include <ctime>
#include <thread>

namespace engine {

namespace {

constexpr int watchdog_checks_per_second = 10;
constexpr int max_unwound_frames = 256;

constinit std::atomic<unsigned> call_sequence;  // odd while a call is in progress
constinit WorkerState* fault_state = nullptr;
constinit std::string fault_module_path;

struct StackWalk {
    int visited_count = 0;
    std::size_t stored_count = 0;
};

_Unwind_Reason_Code store_stack_frame(_Unwind_Context* context, void* argument) {
    StackWalk& walk = *static_cast<StackWalk*>(argument);
    int is_exact = 0;
    std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    address -= is_exact == 0 ? 1 : 0;  // a return address may be on the line after its call
    // Unlike dladdr, this is safe in a signal handler.
    if (dl_find_object object; _dl_find_object(std::bit_cast<void*>(address), &object) == 0 &&
                               fault_module_path == object.dlfo_link_map->l_name) {
        fault_state->stack[walk.stored_count++] = address - object.dlfo_link_map->l_addr;
    }
    const bool has_room = walk.stored_count < fault_state->stack.size();
    return has_room && ++walk.visited_count < max_unwound_frames ? _URC_NO_REASON
                                                                 : _URC_END_OF_STACK;
}

void handle_fatal_signal(int number) {
    StackWalk walk;
    _Unwind_Backtrace(store_stack_frame, &walk);
    std::raise(number);  // SA_RESETHAND has restored the default action
}

// CPU time does not depend on the machine's load. Wall time catches a call that blocks.
void watch_game_calls(pthread_t game_thread) {
    unsigned watched_sequence = 0;
    std::clock_t start_cpu_time = 0;
    for (int check_count = 0; fault_state->exceeded_limit == ExceededLimit::none; ++check_count) {
        std::this_thread::sleep_for(std::chrono::milliseconds{1000 / watchdog_checks_per_second});
        if (const unsigned sequence = call_sequence;
            sequence % 2 == 0 || sequence != watched_sequence) {
            watched_sequence = sequence;
            start_cpu_time = std::clock();
            check_count = 0;
        }
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        if (usage.ru_maxrss / 1024 > max_worker_memory_mib) {
            fault_state->exceeded_limit = ExceededLimit::memory;
        } else if (std::clock() - start_cpu_time > max_call_cpu_seconds * CLOCKS_PER_SEC ||
                   check_count > max_call_wall_seconds * watchdog_checks_per_second) {
            fault_state->exceeded_limit = ExceededLimit::time;
        }
    }
    pthread_kill(game_thread, SIGXCPU);
}

}  // namespace

void install_fault_handler(WorkerState& state, std::string module_path) {
    fault_state = &state;
    fault_module_path = std::move(module_path);
    const rlimit no_core_dump{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_dump);

    // After a stack overflow, the handler needs a stack of its own.
    static std::array<char, 1 << 17> handler_stack;
    const stack_t stack{handler_stack.data(), 0, handler_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = handle_fatal_signal;
    action.sa_flags = static_cast<int>(SA_ONSTACK | SA_RESETHAND);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU}) {
        sigaction(number, &action, nullptr);
    }
    std::thread{watch_game_calls, pthread_self()}.detach();
}

WatchedCall::WatchedCall() {
    ++call_sequence;
}

WatchedCall::~WatchedCall() {
    ++call_sequence;
}

}  // namespace engine
