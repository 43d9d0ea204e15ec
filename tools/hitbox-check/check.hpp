#pragma once

#include <optional>
#include <string>

#include "engine/audit/verifier.hpp"
#include "tools/hitbox-check/source/tokens.hpp"

namespace hitbox_check {

struct FileResult {
    std::string path;  // as it was given
    Language language = Language::c;
    std::string function_name{};  // empty if none was chosen
    std::string error{};          // the cause of an `error`
    std::size_t case_count = 0;

    // For a `fail`.
    std::optional<engine::Counterexample> counterexample{};
    std::string returned_value{};
    bool is_never_hit = false;
    std::vector<std::string> unknown_fields{};

    std::vector<std::string> call{};  // the lines that reproduce a failure or an exception

    bool has_passed() const { return error.empty() && !counterexample; }
};

// With an empty `function_name` it finds the function itself. Any problem becomes `error`.
FileResult check_file(const std::string& path, const std::string& function_name);

}  // namespace hitbox_check
