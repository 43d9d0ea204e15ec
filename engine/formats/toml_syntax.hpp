// The little that we need to know of TOML's text, beyond what toml++ reports.
#pragma once

#include <string>
#include <string_view>

namespace engine {

// Returns `text` with every byte of a string, quotes included, replaced by '"', and every byte of
// a comment by '#'. Offsets are unchanged, and any punctuation that remains is syntax.
std::string mask_strings_and_comments(std::string_view text);

}  // namespace engine
