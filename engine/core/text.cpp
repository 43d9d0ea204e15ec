#include "engine/core/text.hpp"

#include <algorithm>
#include <charconv>

namespace engine {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trim_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

char to_lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

std::string_view skip_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::vector<Line> list_content_lines(std::string_view text) {
    text = skip_byte_order_mark(text);
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trim_blanks(text.substr(0, end));
        if (!line.empty() && !line.starts_with('#')) {
            lines.push_back({number, line});
        }
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::vector<std::string_view> split_words(std::string_view line) {
    std::vector<std::string_view> words;
    for (line = trim_blanks(line); !line.empty();
         line = trim_blanks(line.substr(words.back().size()))) {
        words.push_back(line.substr(0, line.find_first_of(blanks)));
    }
    return words;
}

std::string_view get_first_character(std::string_view text) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) >> 6) == 2; };
    return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues)};
}

std::string to_lower_case(std::string_view text) {
    std::string result{text};
    std::ranges::transform(result, result.begin(), to_lower_letter);
    return result;
}

std::string capitalise_text(std::string_view text) {
    std::string result{text};
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::string justify_left(std::string_view text, std::size_t width) {
    return std::string{text}.append(width - std::min(width, text.size()), ' ');
}

std::string justify_right(std::string_view text, std::size_t width, char fill) {
    return std::string(width - std::min(width, text.size()), fill).append(text);
}

std::optional<int> parse_int(std::string_view text, int base) {
    int number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number, base);
    return error == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

std::optional<std::size_t> find_name(std::span<const std::string_view> names,
                                     std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (std::ranges::equal(names[i], name, {}, {}, to_lower_letter)) {
            return i;
        }
    }
    return std::nullopt;
}

std::string list_choices(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            list += i + 1 < names.size() ? ", " : " or ";
        }
        list += names[i];
    }
    return list;
}

}  // namespace engine
