#include "tools/hitbox-check/run/sandbox.hpp"

#include <csignal>
#include <cstring>
#include <fstream>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "tools/hitbox-check/source/tokens.hpp"

namespace hitbox_check {
namespace {

using engine::concat;
using engine::ProcessEnd;

// CPU time does not depend on the machine's load. The wall clock only ends a process that sleeps.
constexpr engine::ProcessLimits driver_limits{.cpu_seconds = 3,
                                              .wall_seconds = 15,
                                              .memory_bytes = 512 << 20,
                                              .output_bytes = 16 << 20,
                                              .file_bytes = 16 << 20};
constexpr engine::ProcessLimits compiler_limits{.cpu_seconds = 15,
                                                .wall_seconds = 120,
                                                .memory_bytes = 1024 << 20,
                                                .output_bytes = 16 << 20,
                                                .file_bytes = 64 << 20};
constexpr std::size_t max_cause_length = 300;

void reject_exceeded_limit(const engine::ProcessResult& process,
                           const engine::ProcessLimits& limits) {
    const std::size_t output_size = process.standard_output.size() + process.standard_error.size();
    switch (process.end) {
        case ProcessEnd::cpu_limit:
            throw CheckError{concat("timed out after ", limits.cpu_seconds, " s of CPU time",
                                    output_size > (1 << 20) ? " and a flood of output" : "",
                                    ": is there an endless loop?")};
        case ProcessEnd::wall_limit:
            throw CheckError{concat("timed out after ", limits.wall_seconds, " s")};
        case ProcessEnd::output_limit:
            throw CheckError{concat("too much output: over ", limits.output_bytes >> 20, " MiB")};
        case ProcessEnd::interrupted: throw CheckError{"interrupted"};
        default: return;
    }
}

std::string describe_early_end(const engine::ProcessResult& process) {
    const std::string& messages = process.standard_error;
    if (messages.contains("out of memory") || messages.contains("bad_alloc") ||
        process.peak_memory_bytes > driver_limits.memory_bytes * 3 / 4) {
        return "out of memory";
    }
    std::string cause =
        process.end == ProcessEnd::signalled
            ? concat("crashed: ", strsignal(process.code))
            : concat("exited with status ", process.code, " before it had answered every case");
    if (process.end == ProcessEnd::signalled &&
        (process.code == SIGILL || process.code == SIGTRAP)) {
        cause += ": does every path end in a return?";
    }
    const std::vector<engine::Line> lines = engine::list_content_lines(messages);
    return lines.empty() ? cause
                         : concat(cause, ": ", lines.back().text.substr(0, max_cause_length));
}

DriverResults parse_driver_results(std::string_view text) {
    DriverResults results;
    for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        const std::string_view value = text.substr(1, std::min(end - 1, max_cause_length));
        switch (text[0]) {
            case 'E': throw CheckError{std::string{value}};
            case '!': results.call_error = concat(value, value.empty() ? "an error" : ""); break;
            case '[': results.reads_keys = true; [[fallthrough]];
            case '.': results.fields_read.emplace_back(value); break;
            default:
                results.answers.push_back(text[0] == '1');
                results.returned_values.emplace_back(value);
        }
    }
    return results;
}

}  // namespace

void Sandbox::write_file(std::string_view name, std::string_view bytes) const {
    std::ofstream file{get_path(name), std::ios::binary};
    if (!(file << bytes << std::flush)) {
        throw CheckError{concat("cannot write ", get_path(name), ": ", std::strerror(errno))};
    }
}

engine::ProcessResult Sandbox::run(const std::vector<std::string>& arguments,
                                   const engine::ProcessLimits& limits) const {
    const std::string directory = directory_.get_path();
    engine::ProcessResult process = engine::run_process(
        {.arguments = arguments,
         .working_directory = directory,
         .environment = {"DISPLAY", "WAYLAND_DISPLAY", "PYTHONUNBUFFERED", "LC_ALL=C",
                         "OPENBLAS_NUM_THREADS=1", "TMPDIR=" + directory},
         .limits = limits});
    reject_exceeded_limit(process, limits);
    return process;
}

engine::ProcessResult Sandbox::run_compiler(const std::vector<std::string>& arguments) const {
    return run(arguments, compiler_limits);
}

DriverResults Sandbox::run_driver(const std::vector<std::string>& arguments, Cases cases,
                                  std::size_t extra_memory_bytes) const {
    std::string bytes;
    for (const auto& [a, b, is_hit_expected] : cases) {
        for (const int value : {a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h}) {
            bytes += static_cast<char>(value);
        }
    }
    write_file("cases", bytes);
    write_file("results", "");
    engine::ProcessLimits limits = driver_limits;
    limits.memory_bytes += extra_memory_bytes;
    const engine::ProcessResult process = run(arguments, limits);
    DriverResults results =
        parse_driver_results(engine::read_file(get_path("results"), driver_limits.file_bytes));
    const bool is_complete = results.call_error.empty() ? results.answers.size() == cases.size()
                                                        : results.answers.size() < cases.size();
    if (!is_complete || (results.call_error.empty() && !process.has_succeeded())) {
        throw CheckError{describe_early_end(process)};
    }
    return results;
}

std::string require_program(std::initializer_list<std::string_view> names,
                            std::string_view language_name) {
    for (const std::string_view name : names) {
        if (std::optional<std::string> path = engine::find_program(name)) {
            return *path;
        }
    }
    throw CheckError{concat(*names.begin(), " is not installed, or not in PATH. It is needed for ",
                            language_name, " files")};
}

}  // namespace hitbox_check
