// A temporary directory in which a driver runs, within limits. A driver uses these files:
//
//   source       the whole file, which is only checked for syntax errors
//   statements   for each statement: its names, its line and its code, each followed by a NUL
//   cases        eight signed bytes for each case: ax ay aw ah bx by bw bh
//   results      a line for each case: 1 or 0 for a hit or not, then the returned value as text.
//                E or ! starts an error in loading or in a call; . or [ starts the name of a field
//                that a probe saw read as an attribute or as a key.
#pragma once

#include <span>

#include "engine/audit/collision_cases.hpp"
#include "engine/desktop/child_process.hpp"
#include "engine/desktop/temporary_directory.hpp"

namespace hitbox_check {

using Cases = std::span<const engine::CollisionCase>;

struct DriverResults {
    std::vector<bool> answers;
    std::vector<std::string> returned_values;
    std::vector<std::string> fields_read;
    bool reads_keys = false;
    std::string call_error;  // from the first case that has no answer
};

class Sandbox {
public:
    void write_file(std::string_view name, std::string_view bytes) const;

    // Throws a CheckError if the compiler exceeds a limit.
    engine::ProcessResult run_compiler(const std::vector<std::string>& arguments) const;

    // Throws a CheckError if loading fails, or the driver crashes, exits early or exceeds a limit.
    DriverResults run_driver(const std::vector<std::string>& arguments, Cases cases,
                             std::size_t extra_memory_bytes = 0) const;

    std::string get_path(std::string_view name) const { return directory_.get_path() / name; }

private:
    engine::ProcessResult run(const std::vector<std::string>& arguments,
                              const engine::ProcessLimits& limits) const;

    engine::TemporaryDirectory directory_;
};

// The first of `names` that is in PATH. Throws a CheckError that names it if there is none.
std::string require_program(std::initializer_list<std::string_view> names,
                            std::string_view language_name);

}  // namespace hitbox_check
