// Runs another program to completion, within limits. It is safe to call from several threads.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// A value of 0 means no limit. The CPU, memory and file limits apply to each descendant separately.
struct ProcessLimits {
    int cpu_seconds = 0;
    int wall_seconds = 0;
    std::size_t memory_bytes = 0;  // writable memory; address space that is only reserved is free
    std::size_t output_bytes = 0;  // stdout and stderr together
    std::size_t file_bytes = 0;    // the size of any file that it writes
};

struct ProcessOptions {
    std::vector<std::string> arguments;      // the first is a path, or a name to find in PATH
    std::string working_directory{};         // empty to inherit it
    std::vector<std::string> environment{};  // "NAME=VALUE" sets a variable, and "NAME" removes it
    ProcessLimits limits{};
};

enum class ProcessEnd {
    exited,        // `code` is the exit status
    signalled,     // `code` is the signal
    cpu_limit,     // exceeded cpu_seconds
    wall_limit,    // exceeded wall_seconds
    output_limit,  // exceeded output_bytes
    interrupted,   // is_stop_requested() became true
};

struct ProcessResult {
    ProcessEnd end = ProcessEnd::exited;
    int code = 0;
    std::string standard_output;
    std::string standard_error;
    std::size_t peak_memory_bytes = 0;

    bool has_succeeded() const { return end == ProcessEnd::exited && code == 0; }
};

// The absolute path of an executable, searched for in PATH unless `name` contains a slash.
std::optional<std::string> find_program(std::string_view name);

// This process's environment, with `changes` in the form of ProcessOptions::environment.
std::vector<std::string> merge_environment(const std::vector<std::string>& changes);

// The argv or envp of exec, which points into `strings`.
std::vector<char*> make_null_terminated_array(std::vector<std::string>& strings);

// The child reads an empty stdin and leads a new session, whose process group is killed before
// this returns. Throws if the program is not found or no process can be created.
ProcessResult run_process(const ProcessOptions& options);

}  // namespace engine
