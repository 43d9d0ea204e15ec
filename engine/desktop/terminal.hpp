// Output that all the programs share: results on stdout, and one plain error on stderr.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace engine {

// Throws if the text cannot be written, so a closed pipe or a full disk is never a silent success.
void print(std::string_view text);

// Control characters, which a file's name may hold and a terminal would obey, become '?'. That
// includes C1 and bidirectional controls, and bytes that are not UTF-8.
std::string sanitize_text(std::string_view text);

// Prints one sanitized line on stderr.
void print_message(std::string_view program, std::string_view message);

// Returns the exit status: 0, or 1 after printing whatever `body` throws.
int run_program(std::string_view program, const std::function<void()>& body);

}  // namespace engine
