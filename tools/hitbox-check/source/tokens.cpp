#include "tools/hitbox-check/source/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string>

#include "engine/core/text.hpp"

namespace hitbox_check {
namespace {

constexpr std::size_t max_nesting_depth = 200;

bool is_word_character(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

// The following functions return the length of a construct at the start of `text`, or 0.

std::size_t measure_through(std::string_view text, std::string_view terminator, std::size_t start) {
    const std::size_t end = text.find(terminator, start);
    return end == std::string_view::npos ? text.size() : end + terminator.size();
}

std::size_t measure_line(std::string_view text) {
    return std::min(text.find('\n'), text.size());
}

// Lua's [[...]] and [==[...]==].
std::size_t measure_long_bracket(std::string_view text) {
    const std::size_t end = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || end == std::string_view::npos || text[end] != '[') {
        return 0;
    }
    return measure_through(text, ']' + std::string(end - 1, '=') + ']', end);
}

std::size_t measure_comment(std::string_view text, Language language) {
    if (language == Language::python) {
        return text.starts_with('#') ? measure_line(text) : 0;
    }
    if (language == Language::lua) {
        if (!text.starts_with("--")) {
            return 0;
        }
        const std::size_t length = measure_long_bracket(text.substr(2));
        return length > 0 ? length + 2 : measure_line(text);
    }
    if (text.starts_with("/*")) {
        return measure_through(text, "*/", 2);
    }
    return text.starts_with("//") ? measure_line(text) : 0;
}

// An unterminated one-line string ends with its line. The interpreter reports that error.
std::size_t measure_quoted(std::string_view text, std::string_view quote) {
    std::size_t index = quote.size();
    while (index < text.size() && (text[index] != '\n' || quote.size() > 1)) {
        if (text.substr(index).starts_with(quote)) {
            return index + quote.size();
        }
        index += text[index] == '\\' ? 2 : 1;
    }
    return std::min(index, text.size());
}

// JavaScript's `...${expression}...`, whose expressions may contain further templates.
std::size_t measure_template(std::string_view text) {
    std::string open = "`";
    std::size_t index = 1;
    for (; index < text.size() && !open.empty(); ++index) {
        const char character = text[index];
        if (character == '\\') {
            ++index;
        } else if (character == open.back()) {
            open.pop_back();
        } else if (character == '{' && (open.back() == '}' || text[index - 1] == '$')) {
            open += '}';
        } else if (character == '`') {
            open += '`';
        } else if (open.back() == '}' && (character == '"' || character == '\'')) {
            index += measure_quoted(text.substr(index), text.substr(index, 1)) - 1;
        }
    }
    return std::min(index, text.size());
}

std::size_t measure_regular_expression(std::string_view text, Tokens previous) {
    const std::string_view last = get_text_at(previous, previous.size() - 1);
    if (!previous.empty() && !is_one_of(last, {"return", "typeof", "case"}) &&
        (previous.back().kind != TokenKind::symbol || is_one_of(last, {")", "]", "++", "--"}))) {
        return 0;  // This slash is a division.
    }
    bool is_in_class = false;
    for (std::size_t index = 1; index < text.size() && text[index] != '\n'; ++index) {
        if (text[index] == '/' && !is_in_class) {
            return index + 1;
        }
        is_in_class = text[index] == '[' || (is_in_class && text[index] != ']');
        index += text[index] == '\\' ? 1 : 0;
    }
    return 0;
}

std::size_t measure_number(std::string_view text, Language language) {
    if (std::isdigit(static_cast<unsigned char>(text[0])) == 0) {
        return 0;
    }
    const auto is_digit = [language](char character) {
        return is_word_character(character) || character == '.' ||
               (character == '\'' && language >= Language::c);
    };
    return std::ranges::find_if_not(text, is_digit) - text.begin();
}

std::size_t measure_literal(std::string_view text, Language language, Tokens previous) {
    if (language == Language::python && is_one_of(text.substr(0, 3), {"'''", R"(""")"})) {
        return measure_quoted(text, text.substr(0, 3));
    }
    if (language == Language::cpp && text.starts_with("R\"")) {
        const std::string_view delimiter = text.substr(2, text.find('(') - 2);
        return measure_through(text, engine::concat(')', delimiter, '"'), 2);
    }
    switch (text[0]) {
        case '"':
        case '\'': return measure_quoted(text, text.substr(0, 1));
        case '`': return language == Language::javascript ? measure_template(text) : 0;
        case '[': return language == Language::lua ? measure_long_bracket(text) : 0;
        case '/':
            return language == Language::javascript ? measure_regular_expression(text, previous)
                                                    : 0;
        default: return measure_number(text, language);
    }
}

std::size_t measure_directive(std::string_view text) {
    std::size_t index = 0;
    while (index < text.size() && text[index] != '\n') {
        const std::string_view rest = text.substr(index);
        const std::size_t string_length = rest[0] == '"' ? measure_quoted(rest, "\"") : 0;
        index += std::max({std::size_t{rest[0] == '\\' ? 2U : 1U}, string_length,
                           measure_comment(rest, Language::c)});
    }
    return std::min(index, text.size());
}

std::size_t measure_symbol(std::string_view text) {
    if (is_one_of(text.substr(0, 3), {"===", "!==", "...", "..="})) {
        return 3;
    }
    const bool is_pair =
        (text.substr(1).starts_with('=') &&
         std::string_view{"=!<>~+-*/%|&^:\\"}.contains(text[0])) ||
        is_one_of(text.substr(0, 2), {"=>", "->", "::", "&&", "||", "??", "++", "--", "..", "//"});
    return is_pair ? 2 : 1;
}

std::pair<TokenKind, std::size_t> measure_token(std::string_view text, Language language,
                                                Tokens previous) {
    if (language >= Language::c && text[0] == '#') {
        return {TokenKind::directive, measure_directive(text)};
    }
    if (const std::size_t length = measure_literal(text, language, previous); length > 0) {
        return {TokenKind::literal, length};
    }
    if (is_word_character(text[0])) {
        return {TokenKind::word, std::ranges::find_if_not(text, is_word_character) - text.begin()};
    }
    return {TokenKind::symbol, measure_symbol(text)};
}

// The token that closes the group that `text` opens, or an empty string.
std::string_view get_closing_token(std::string_view text, Language language) {
    if (const std::size_t index = std::string_view{"([{"}.find(text[0]); index < 3) {
        return text.size() == 1 ? std::string_view{")]}"}.substr(index, 1) : "";
    }
    if (language == Language::lua && is_one_of(text, {"function", "if", "do", "repeat"})) {
        return text == "repeat" ? "until" : "end";
    }
    return "";
}

}  // namespace

std::vector<Token> tokenize(std::string_view text, Language language) {
    std::vector<Token> tokens;
    int line = 1;
    bool starts_line = true;
    std::size_t index = text.starts_with("#!") ? measure_line(text) : 0;
    while (index < text.size()) {
        const std::string_view rest = text.substr(index);
        std::size_t length = measure_comment(rest, language);
        if (rest.starts_with("\\\n")) {
            length = 2;
        } else if (length > 0 || std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
            length = std::max<std::size_t>(length, 1);
            starts_line = starts_line || rest.substr(0, length).contains('\n');
        } else {
            TokenKind kind{};
            std::tie(kind, length) = measure_token(rest, language, tokens);
            const bool is_indented = index > 0 && text[index - 1] != '\n';
            tokens.push_back({kind, rest.substr(0, length), line, starts_line, is_indented});
            starts_line = false;
        }
        line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
        index += length;
    }
    return tokens;
}

void match_groups(std::span<Token> tokens, Language language) {
    const auto make_error = [](const Token& token, std::string_view cause) {
        return CheckError{
            engine::concat("line ", token.line, ": syntax error: '", token.text, "' ", cause)};
    };
    std::vector<Token*> open;
    for (Token& token : tokens) {
        if (!get_closing_token(token.text, language).empty()) {
            open.push_back(&token);
            if (open.size() > max_nesting_depth) {
                throw make_error(token, "is nested too deeply");
            }
        } else if (is_one_of(token.text, {")", "]", "}"}) ||
                   (language == Language::lua && is_one_of(token.text, {"end", "until"}))) {
            if (open.empty()) {
                throw make_error(token, "closes nothing");
            }
            if (get_closing_token(open.back()->text, language) != token.text) {
                break;
            }
            open.back()->group_size = &token - open.back() + 1;
            open.pop_back();
        }
    }
    if (!open.empty()) {
        throw make_error(*open.back(), "is never closed");
    }
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

std::string_view get_text_at(Tokens tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index].text : "";
}

bool is_word_at(Tokens tokens, std::size_t index) {
    return index < tokens.size() && tokens[index].kind == TokenKind::word;
}

std::string_view get_source_text(Tokens tokens) {
    if (tokens.empty()) {
        return "";
    }
    return {tokens.front().text.data(), tokens.back().text.data() + tokens.back().text.size()};
}

Tokens get_group_contents(Tokens tokens, std::size_t index) {
    if (index >= tokens.size() || tokens[index].group_size < 2) {
        return {};
    }
    return tokens.first(std::min(tokens.size(), index + tokens[index].group_size - 1))
        .subspan(index + 1);
}

std::size_t find_token(Tokens tokens, std::string_view text, std::size_t start) {
    while (start < tokens.size() && tokens[start].text != text) {
        start += tokens[start].group_size;
    }
    return std::min(start, tokens.size());
}

bool has_token(Tokens tokens, std::string_view text) {
    return find_token(tokens, text) < tokens.size();
}

std::vector<Tokens> split_tokens(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> parts;
    for (std::size_t start = 0; start < tokens.size();) {
        const std::size_t end = find_token(tokens, separator, start);
        if (end > start) {
            parts.push_back(tokens.subspan(start, end - start));
        }
        start = end + 1;
    }
    return parts;
}

}  // namespace hitbox_check
