#pragma once

#include <span>

#include "tools/hitbox-check/check.hpp"

namespace hitbox_check {

// For one file: a failure has the counterexample's picture, the call, the mistake and the fix.
std::string format_report(const FileResult& result);

// For several files: a row each, and the totals.
std::string format_table(std::span<const FileResult> results);

std::string format_csv(std::span<const FileResult> results);

}  // namespace hitbox_check
