// Compiles a subset of a C or C++ file's declarations, with only the standard headers.
#pragma once

#include "tools/hitbox-check/run/sandbox.hpp"
#include "tools/hitbox-check/source/outline.hpp"
#include "tools/hitbox-check/source/source_file.hpp"

namespace hitbox_check {

using Declarations = std::set<const Declaration*>;

struct CompilerError {
    int line;  // in SourceFile::text, or 0 if the error is elsewhere
    int column;
    std::string message;
};

struct CompilerOptions {
    // Without a driver, only the syntax is checked. With one, the sandbox gets "executable".
    std::string driver{};

    // Otherwise only the headers that the declarations seem to need are included, which is faster.
    bool includes_all_headers = false;
    bool uses_cpp23 = false;  // which doubles the time that <iostream> takes
};

// Returns no errors if it succeeds.
std::vector<CompilerError> compile_declarations(const Sandbox& sandbox, const SourceFile& file,
                                                const Declarations& declarations,
                                                const CompilerOptions& options);

bool is_standard_header(std::string_view name);

// Whether the declarations refer to `name`, and none of them declares it.
bool is_undeclared(const Declarations& declarations, std::string_view name);

}  // namespace hitbox_check
