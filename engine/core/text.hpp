// String helpers. None of them depends on the locale.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// Joins text and whole numbers: concat("level ", 3). std::format would add 84 kB to the web
// page, and seconds to the compilation of each file.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

// Removes a UTF-8 byte-order mark from the start of `text`, if there is one.
std::string_view skip_byte_order_mark(std::string_view text);

struct Line {
    int number;  // from 1
    std::string_view text;
};

// The trimmed lines of `text`, except those that are blank or start with #.
// Every kind of line end is understood, and a byte-order mark is skipped.
std::vector<Line> list_content_lines(std::string_view text);

std::vector<std::string_view> split_words(std::string_view line);

// The bytes of the first UTF-8 character. The text must not be empty.
std::string_view get_first_character(std::string_view text);

// These change only the letters A to Z.
std::string to_lower_case(std::string_view text);
std::string capitalise_text(std::string_view text);

// These pad `text` to `width` bytes. A longer text is unchanged.
std::string justify_left(std::string_view text, std::size_t width);
std::string justify_right(std::string_view text, std::size_t width, char fill = ' ');

// The whole text as a number, or nothing.
std::optional<int> parse_int(std::string_view text, int base = 10);

// The index of `name` in lower-case `names`, in any letter case.
std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view name);

// "a, b or c"
std::string list_choices(std::span<const std::string_view> names);

}  // namespace engine
