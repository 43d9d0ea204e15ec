// Signals, terminals and user directories, which the standard library does not cover.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>

namespace engine {

// Makes a closed pipe or a file-size limit fail the write, where it would kill the program.
void report_failed_writes();

// From now on, SIGINT, SIGTERM and SIGHUP only set is_stop_requested(), which leaves time to save.
// A system call that is blocked, as on a pipe, fails with EINTR.
void catch_stop_signals();
bool is_stop_requested();

// From now on, they end the program, as does one that was caught earlier.
void release_stop_signals();

bool is_terminal(std::FILE* file);

// Where this user's programs keep their data. Empty if the user has no home.
std::filesystem::path get_user_data_directory();

// Where this user's programs keep their caches.
std::filesystem::path get_user_cache_directory();

// Discards whatever is printed on stderr, by any library, while `action` runs.
void run_with_stderr_muted(const std::function<void()>& action);

}  // namespace engine
