#include <algorithm>
#include <ranges>

#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

// Splits before each line that is outside all brackets and for which `is_boundary` holds.
std::vector<Tokens> split_python_lines(Tokens tokens, auto is_boundary) {
    std::vector<Tokens> parts;
    std::size_t start = 0;
    bool follows_decorator = false;
    for (std::size_t index = 0; index < tokens.size(); index += tokens[index].group_size) {
        if (tokens[index].starts_line && is_boundary(tokens[index])) {
            if (index > start && !follows_decorator) {
                parts.push_back(tokens.subspan(start, index - start));
                start = index;
            }
            follows_decorator = tokens[index].text == "@";
        }
    }
    if (start < tokens.size()) {
        parts.push_back(tokens.subspan(start));
    }
    return parts;
}

// The index of the statement's `def` or `class`, or its size.
std::size_t find_definition_keyword(Tokens statement) {
    if (!is_one_of(get_text_at(statement, 0), {"@", "def", "class"})) {
        return statement.size();
    }
    return std::min(find_token(statement, "def"), find_token(statement, "class"));
}

std::vector<Tokens> get_imported_items(Tokens statement) {
    const std::size_t start = std::min(find_token(statement, "import") + 1, statement.size());
    return split_tokens(get_text_at(statement, start) == "(" ? get_group_contents(statement, start)
                                                             : statement.subspan(start),
                        ",");
}

std::string_view get_imported_name(Tokens item) {
    return has_token(item, "as") ? item.back().text : item.front().text;
}

// The names that a simple statement, a `def` or a `class` binds or modifies.
Names get_bound_names(Tokens statement) {
    if (const std::size_t keyword = find_definition_keyword(statement);
        keyword < statement.size()) {
        return {get_text_at(statement, keyword + 1)};
    }
    if (is_one_of(statement[0].text, {"import", "from"})) {
        return std::ranges::to<Names>(
            std::views::transform(get_imported_items(statement), get_imported_name));
    }
    if (is_one_of(get_text_at(statement, 1), {"+=", "-=", "*=", "/=", "//"})) {
        return {statement[0].text};
    }
    Names names;
    std::vector<Tokens> sides = split_tokens(statement.first(find_token(statement, "lambda")), "=");
    if (!has_token(statement, "lambda") && !sides.empty()) {
        sides.pop_back();
    }
    for (const Tokens side : sides) {
        for (const Tokens target : split_tokens(side.first(find_token(side, ":")), ",")) {
            names.append_range(collect_words(target.first(target[0].group_size)));
        }
    }
    return has_token(statement, "=") ? names : Names{};
}

// An `if` or a `try` may choose an import or a constant. One that starts the program is left out.
Names get_conditionally_bound_names(Tokens statement) {
    if (has_token(statement, "__name__") || has_token(statement, "while")) {
        return {};
    }
    Names names;
    for (Tokens line : split_python_lines(statement, [](const Token&) { return true; })) {
        if (is_one_of(line[0].text, {"if", "elif", "else", "try", "except", "finally"})) {
            line = line.subspan(std::min(find_token(line, ":") + 1, line.size()));
        }
        if (!line.empty()) {
            names.append_range(get_bound_names(line));
        }
    }
    return names;
}

void add_python_function(Outline& outline, Tokens statement) {
    const std::size_t keyword = find_definition_keyword(statement);
    const std::size_t lambda = find_token(statement, "=") + 1;
    if (get_text_at(statement, keyword) == "def") {
        const std::size_t list = find_token(statement, "(", keyword);
        const std::string_view name = get_text_at(statement, keyword + 1);
        outline.functions.push_back({name, std::string{name}, statement[keyword].line,
                                     split_tokens(get_group_contents(statement, list), ","),
                                     statement, has_return_value(statement)});
    } else if (keyword == statement.size() && get_text_at(statement, lambda) == "lambda") {
        const Tokens list = statement.first(find_token(statement, ":", lambda)).subspan(lambda + 1);
        outline.functions.push_back({statement[0].text, std::string{statement[0].text},
                                     statement[0].line, split_tokens(list, ","), statement, true});
    }
}

void add_simple_statement(Outline& outline, Tokens statement) {
    if (statement[0].text == "import") {
        // `import math, pygame` must not fail for a function that needs only math.
        for (const Tokens item : get_imported_items(statement)) {
            add_statement(outline, {get_imported_name(item)}, statement,
                          std::string{"import "}.append(get_source_text(item)));
        }
        return;
    }
    const bool is_member = statement[0].text != "from" && get_text_at(statement, 1) == ".";
    add_statement(outline, get_bound_names(statement), statement,
                  std::string{get_source_text(statement)}, is_member ? statement : Tokens{});
    add_python_function(outline, statement);
}

}  // namespace

Outline parse_python(Tokens tokens) {
    const auto starts_statement = [](const Token& token) {
        return !token.is_indented && !is_one_of(token.text, {"elif", "else", "except", "finally"});
    };
    Outline outline;
    for (const Tokens block : split_python_lines(tokens, starts_statement)) {
        const std::string code{get_source_text(block)};
        if (is_one_of(block[0].text, {"if", "try"})) {
            add_statement(outline, get_conditionally_bound_names(block), block, code);
        } else if (find_definition_keyword(block) < block.size()) {
            add_statement(outline, get_bound_names(block), block, code);
            add_python_function(outline, block);
        } else if (!is_one_of(block[0].text, {"while", "for", "with", "async"})) {
            for (const Tokens statement : split_tokens(block, ";")) {
                add_simple_statement(outline, statement);
            }
        }
    }
    return outline;
}

}  // namespace hitbox_check
