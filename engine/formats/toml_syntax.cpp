#include "engine/formats/toml_syntax.hpp"

#include <algorithm>

namespace engine {
namespace {

// Returns the offset after the string that opens at `begin`.
std::size_t find_string_end(std::string_view text, std::size_t begin) {
    const char quote = text[begin];
    const std::string triple_quote(3, quote);
    const bool is_multiline = text.substr(begin).starts_with(triple_quote);
    for (std::size_t offset = begin + (is_multiline ? 3 : 1); offset < text.size(); ++offset) {
        if (quote == '"' && text[offset] == '\\') {
            ++offset;
        } else if (!is_multiline && text[offset] == quote) {
            return offset + 1;
        } else if (text[offset] == quote && text.substr(offset).starts_with(triple_quote)) {
            // The content may end in quotes of its own.
            return std::min(text.find_first_not_of(quote, offset), text.size());
        }
    }
    return text.size();
}

}  // namespace

std::string mask_strings_and_comments(std::string_view text) {
    std::string mask{text};
    for (std::size_t offset = 0; offset < text.size();) {
        const char character = text[offset];
        if (character != '#' && character != '"' && character != '\'') {
            ++offset;
            continue;
        }
        const bool is_comment = character == '#';
        const std::size_t end = is_comment
                                    ? std::min(text.find_first_of("\r\n", offset), text.size())
                                    : find_string_end(text, offset);
        mask.replace(offset, end - offset, end - offset, is_comment ? '#' : '"');
        offset = end;
    }
    return mask;
}

}  // namespace engine
