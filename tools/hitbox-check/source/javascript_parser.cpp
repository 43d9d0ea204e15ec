#include <algorithm>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

Tokens skip_tokens(Tokens tokens, std::initializer_list<std::string_view> texts) {
    while (!tokens.empty() && is_one_of(tokens[0].text, texts)) {
        tokens = tokens.subspan(1);
    }
    return tokens;
}

// JavaScript's automatic semicolon insertion.
bool is_semicolon_implied(const Token& previous, const Token& next) {
    const bool is_complete =
        previous.kind == TokenKind::symbol
            ? is_one_of(previous.text, {")", "]", "}", "++", "--"})
            : !is_one_of(previous.text, {"const", "let", "var", "new", "function", "export",
                                         "default", "else", "in", "instanceof", "typeof"});
    return next.starts_line && is_complete && next.kind != TokenKind::symbol &&
           !is_one_of(next.text, {"else", "catch", "finally", "in", "instanceof", "from"});
}

std::size_t measure_javascript_statement(Tokens tokens) {
    const std::string_view keyword =
        get_text_at(skip_tokens(tokens, {"export", "default", "async"}), 0);
    const bool has_condition = is_one_of(keyword, {"if", "for", "while", "switch"});
    const bool ends_with_block =
        has_condition || is_one_of(keyword, {"function", "class", "try", "{"});
    std::size_t index = 0;
    while (index < tokens.size() && tokens[index].text != ";") {
        const std::size_t next = index + tokens[index].group_size;
        const bool is_condition = has_condition && index == 1;
        if (next >= tokens.size() || (ends_with_block && tokens[index].text == "{") ||
            (!is_condition && is_semicolon_implied(tokens[next - 1], tokens[next]))) {
            return std::min(next, tokens.size());
        }
        index = next;
    }
    return index;
}

// `value` may be a function expression, an arrow function, or an object literal with functions.
void add_javascript_functions(Outline& outline, std::string_view name,
                              const std::string& expression, Tokens value) {
    const auto add_function = [&](std::string_view function_name, const std::string& reference,
                                  Tokens tokens, std::size_t list) {
        const bool is_concise = get_text_at(tokens, find_token(tokens, "=>") + 1) != "{";
        outline.functions.push_back(
            {function_name, reference, tokens[0].line,
             split_tokens(get_group_contents(tokens, list), ","), tokens,
             (has_token(tokens, "=>") && is_concise) || has_return_value(tokens)});
    };
    const std::string_view first = get_text_at(value, 0);
    if (first == "function") {
        const bool takes_own_name = is_word_at(value, 1) && is_one_of(name, {"exports", "default"});
        add_function(takes_own_name ? value[1].text : name, expression, value,
                     find_token(value, "("));
    } else if (first == "(" && get_text_at(value, value[0].group_size) == "=>") {
        add_function(name, expression, value, 0);
    } else if (first == "{") {
        for (const Tokens property : split_tokens(get_group_contents(value, 0), ",")) {
            const std::string reference = concat(expression, '.', property[0].text);
            if (is_word_at(property, 0) && get_text_at(property, 1) == "(") {
                add_function(property[0].text, reference, property, 1);
            } else if (is_word_at(property, 0) && get_text_at(property, 1) == ":") {
                add_javascript_functions(outline, property[0].text, reference, property.subspan(2));
            }
        }
    }
}

// Each binding becomes a call of require(), which loads both kinds of module.
void add_javascript_import(Outline& outline, Tokens statement) {
    const std::size_t from = find_token(statement, "from");
    const std::string module = concat("require(", get_text_at(statement, from + 1), ')');
    const auto add_binding = [&](std::string_view name, const std::string& value) {
        add_statement(outline, {name}, statement, concat("var ", name, " = ", value));
    };
    for (const Tokens clause : split_tokens(statement.first(from).subspan(1), ",")) {
        if (clause[0].text == "{") {
            for (const Tokens item : split_tokens(get_group_contents(clause, 0), ",")) {
                add_binding(item.back().text, concat(module, '.', item[0].text));
            }
        } else {
            add_binding(clause.back().text,
                        clause[0].text == "*" ? module : concat(module, ".default ?? ", module));
        }
    }
}

void add_javascript_variable(Outline& outline, Tokens declarator) {
    add_statement(outline, collect_words(declarator.first(declarator[0].group_size)), declarator,
                  concat("var ", get_source_text(declarator)));
    if (is_word_at(declarator, 0) && get_text_at(declarator, 1) == "=") {
        add_javascript_functions(outline, declarator[0].text, std::string{declarator[0].text},
                                 declarator.subspan(2));
    }
}

void add_javascript_assignment(Outline& outline, Tokens statement) {
    if (is_one_of(statement[0].text, {"window", "globalThis"}) && is_word_at(statement, 2)) {
        statement = statement.subspan(2);
    }
    std::size_t length = 1;
    while (get_text_at(statement, length) == "." && is_word_at(statement, length + 1)) {
        length += 2;
    }
    if (is_one_of(get_text_at(statement, length), {"=", "+=", "-=", "*=", "/="})) {
        const Tokens target = statement.first(length);
        const bool is_module_export = length > 3 && target[0].text == "module";
        add_statement(outline, {target[0].text}, statement, std::string{get_source_text(statement)},
                      is_module_export ? target.subspan(2) : target);
        add_javascript_functions(outline, target.back().text, std::string{get_source_text(target)},
                                 statement.subspan(length + 1));
    }
}

void add_javascript_statement(Outline& outline, Tokens whole_statement) {
    const Tokens statement = skip_tokens(whole_statement, {"export", "default"});
    if (!is_word_at(statement, 0) && statement.size() == whole_statement.size()) {
        return;
    }
    const std::string_view keyword = get_text_at(statement, 0);
    const std::string_view text = get_source_text(statement);
    if (is_one_of(keyword, {"function", "class"}) && is_word_at(statement, 1)) {
        const std::string_view name = statement[1].text;
        add_statement(outline, {name}, statement, concat("var ", name, " = ", text));
        add_javascript_functions(outline, name, std::string{name}, statement);
    } else if (get_text_at(whole_statement, 1) == "default") {
        add_statement(outline, {"exports"}, whole_statement, concat("exports.default = ", text));
        add_javascript_functions(outline, "default", "exports.default", statement);
    } else if (is_one_of(keyword, {"const", "let", "var"})) {
        for (const Tokens declarator : split_tokens(statement.subspan(1), ",")) {
            add_javascript_variable(outline, declarator);
        }
    } else if (keyword == "import" && has_token(statement, "from")) {
        add_javascript_import(outline, statement);
    } else if (is_word_at(statement, 0)) {
        add_javascript_assignment(outline, statement);
    }
}

// The body of the function in `(function () {...})()` or `addEventListener("load", () => {...})`.
Tokens find_wrapped_script(Tokens statement) {
    if (statement.empty() ||
        (is_word_at(statement, 0) &&
         !is_one_of(statement[0].text, {"window", "document", "addEventListener", "$"}))) {
        return {};
    }
    const auto brace = std::ranges::find(statement, "{", &Token::text);
    return get_group_contents(statement, brace - statement.begin());
}

}  // namespace

Outline parse_javascript(Tokens tokens) {
    Outline outline;
    Tokens wrapped_script;
    for (Tokens rest = skip_tokens(tokens, {";"}); !rest.empty();) {
        const Tokens statement = rest.first(measure_javascript_statement(rest));
        add_javascript_statement(outline, statement);
        wrapped_script =
            std::ranges::max(wrapped_script, find_wrapped_script(statement), {}, &Tokens::size);
        rest = skip_tokens(rest.subspan(statement.size()), {";"});
    }
    // Where most of the file is inside one such function, its body is the real top level.
    if (wrapped_script.size() > tokens.size() / 2) {
        Outline inner = parse_javascript(wrapped_script);
        const auto is_declared_outside = [&](const Declaration& declaration) {
            return std::ranges::contains(outline.declarations, declaration.names,
                                         &Declaration::names);
        };
        std::erase_if(inner.declarations, is_declared_outside);
        outline.declarations.append_range(inner.declarations);
        outline.functions.append_range(inner.functions);
    }
    return outline;
}

}  // namespace hitbox_check
