#include <algorithm>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

// The driver defines this global as the value that the file returns.
constexpr std::string_view lua_module_name = "module";

std::size_t find_lua_list_end(Tokens tokens, std::size_t start) {
    std::size_t end = find_lua_expression_end(tokens, start);
    while (get_text_at(tokens, end) == ",") {
        end = find_lua_expression_end(tokens, end + 1);
    }
    return end;
}

std::size_t measure_lua_statement(Tokens tokens) {
    const std::string_view keyword = tokens[0].text;
    const std::size_t start = is_one_of(keyword, {"local", "return"}) ? 1 : 0;
    if (is_one_of(keyword, {"for", "while"})) {
        const std::size_t body = find_token(tokens, "do");
        return body < tokens.size() ? body + tokens[body].group_size : body;
    }
    if (is_one_of(get_text_at(tokens, start), {"function", "if", "do", "repeat"})) {
        return start + tokens[start].group_size;
    }
    const std::size_t end = find_lua_list_end(tokens, start);
    return get_text_at(tokens, end) == "=" ? find_lua_list_end(tokens, end + 1)
                                           : std::max<std::size_t>(end, 1);
}

// `value` may be a function, or a table constructor with functions.
void add_lua_functions(Outline& outline, std::string_view name, const std::string& expression,
                       Tokens value) {
    if (get_text_at(value, 0) == "function") {
        const Tokens contents = get_group_contents(value, 0);
        Function function{
            name,
            expression,
            value[0].line,
            split_tokens(get_group_contents(contents, find_token(contents, "(")), ","),
            contents,
            has_return_value(contents)};
        outline.functions.push_back(std::move(function));
    } else if (get_text_at(value, 0) == "{") {
        for (const Tokens field : split_tokens(get_group_contents(value, 0), ",")) {
            if (is_word_at(field, 0) && get_text_at(field, 1) == "=") {
                add_lua_functions(outline, field[0].text, concat(expression, '.', field[0].text),
                                  field.subspan(2));
            }
        }
    }
}

void add_lua_assignment(Outline& outline, Tokens statement) {
    const std::size_t equals = find_token(statement, "=");
    // An attribute such as <const> is dropped.
    const Tokens targets = statement.first(std::min(equals, find_token(statement, "<")));
    const Tokens values = statement.subspan(equals + 1);
    Names names;
    for (const Tokens target : split_tokens(targets, ",")) {
        names.push_back(target[0].text);
    }
    const Tokens single_target = names.size() == 1 ? targets : Tokens{};
    add_statement(outline, names, statement,
                  concat(get_source_text(targets), ' ', get_source_text(statement.subspan(equals))),
                  single_target);
    if (!single_target.empty()) {
        add_lua_functions(outline, targets.back().text, std::string{get_source_text(targets)},
                          values);
    }
}

// Top-level locals become globals, because the driver runs each statement as a separate chunk.
void add_lua_statement(Outline& outline, Tokens statement) {
    statement = statement.subspan(statement[0].text == "local" ? 1 : 0);
    const std::string_view keyword = get_text_at(statement, 0);
    if (keyword == "function") {
        const Tokens contents = get_group_contents(statement, 0);
        if (const Tokens target = contents.first(find_token(contents, "(")); !target.empty()) {
            add_statement(outline, {target[0].text}, statement,
                          std::string{get_source_text(statement)}, target);
            add_lua_functions(outline, target.back().text, std::string{get_source_text(target)},
                              statement);
        }
    } else if (keyword == "return") {
        const Tokens value = statement.subspan(1);
        add_statement(outline, {lua_module_name}, statement,
                      concat(lua_module_name, " = ", get_source_text(value)));
        add_lua_functions(outline, "default", std::string{lua_module_name}, value);
    } else if (keyword == "do") {
        const Outline inner = parse_lua(get_group_contents(statement, 0));
        outline.declarations.append_range(inner.declarations);
        outline.functions.append_range(inner.functions);
    } else if (!is_one_of(keyword, {"for", "while"}) && has_token(statement, "=")) {
        add_lua_assignment(outline, statement);
    }
}

}  // namespace

std::size_t find_lua_expression_end(Tokens tokens, std::size_t start) {
    bool expects_operand = true;
    std::size_t index = start;
    for (; index < tokens.size(); index += tokens[index].group_size) {
        const Token& token = tokens[index];
        const bool is_operator =
            is_one_of(token.text, {"and", "or", "not"}) ||
            (token.kind == TokenKind::symbol && !is_one_of(token.text, {"(", "[", "{", "..."}));
        const bool is_suffix = token.kind != TokenKind::word && !token.starts_line;
        if (is_one_of(token.text, {",", ";", "=", "::", ")", "]", "}", "?"}) ||
            (!expects_operand && !is_operator && !is_suffix)) {
            break;
        }
        expects_operand = is_operator;
    }
    return std::min(index, tokens.size());
}

Outline parse_lua(Tokens tokens) {
    Outline outline;
    while (!tokens.empty()) {
        const std::size_t length = std::min(measure_lua_statement(tokens), tokens.size());
        add_lua_statement(outline, tokens.first(length));
        tokens = tokens.subspan(length);
    }
    return outline;
}

}  // namespace hitbox_check
