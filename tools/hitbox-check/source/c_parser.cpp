// In C and C++ every token belongs to at most one declaration, and each member of a struct is a
// declaration of its own. So any subset can be compiled, with the other tokens blanked out.
#include <algorithm>

#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

// The index of the parameter list, if the statement declares a function. Otherwise its size.
std::size_t find_parameter_list(Tokens statement) {
    std::size_t list = find_token(statement, "(");
    while (list < statement.size() &&
           is_one_of(get_text_at(statement, list - 1),
                     {"__attribute__", "__declspec", "alignas", "decltype", "requires"})) {
        list = find_token(statement, "(", list + statement[list].group_size);
    }
    const Tokens head = statement.first(list);
    const bool is_variable =
        (has_token(head, "=") && !has_token(head, "operator") && !has_token(head, "template")) ||
        has_token(head, "{");
    return list == 0 || is_variable ? statement.size() : list;
}

std::size_t measure_c_statement(Tokens tokens) {
    if (tokens[0].kind == TokenKind::directive) {
        return 1;
    }
    if (is_one_of(tokens[0].text, {"public", "protected", "private"})) {
        return std::min<std::size_t>(2, tokens.size());
    }
    std::size_t index = 0;
    for (; index < tokens.size() && tokens[index].text != ";"; index += tokens[index].group_size) {
        const Tokens head = tokens.first(index);
        const std::size_t end = index + tokens[index].group_size;
        if (tokens[index].text == "{" && !is_one_of(get_text_at(tokens, end), {",", "{"}) &&
            (find_parameter_list(head) < index || has_token(head, "namespace") ||
             (index == 2 && tokens[0].text == "extern"))) {
            return end;
        }
    }
    return std::min(index + 1, tokens.size());
}

std::vector<Tokens> split_c_statements(Tokens tokens) {
    std::vector<Tokens> statements;
    for (; !tokens.empty(); tokens = tokens.subspan(statements.back().size())) {
        statements.push_back(tokens.first(measure_c_statement(tokens)));
    }
    return statements;
}

// Commas inside template arguments do not separate parameters.
std::vector<Tokens> split_c_parameters(Tokens list) {
    std::vector<Tokens> parameters;
    std::ptrdiff_t depth = 0;
    for (const Tokens part : split_tokens(list, ",")) {
        if (depth > 0) {
            parameters.back() = {parameters.back().data(), part.data() + part.size()};
        } else {
            parameters.push_back(part);
        }
        depth += std::ranges::count(part, "<", &Token::text) -
                 std::ranges::count(part, ">", &Token::text);
    }
    return parameters;
}

// The variables, types and enumerators that a statement declares.
Names get_declared_names(Tokens statement) {
    Names names;
    bool is_in_value = false;
    for (std::size_t index = 0; index < statement.size(); index += statement[index].group_size) {
        const std::string_view text = statement[index].text;
        const std::string_view next = get_text_at(statement, index + 1);
        if (text == "{" && has_token(statement, "enum")) {
            for (const Tokens item : split_tokens(get_group_contents(statement, index), ",")) {
                names.push_back(item[0].text);
            }
        }
        if (is_one_of(text, {"=", ":", ",", "{"})) {
            is_in_value = text == "=" || text == ":";
        } else if (!is_in_value && is_word_at(statement, index) &&
                   is_one_of(next, {";", ",", "=", "[", "{", "(", ":", "final"}) &&
                   !is_one_of(text, {"struct", "union", "enum", "int", "float", "double"})) {
            names.push_back(text);
        }
    }
    return names;
}

// Without parameters, local variables and members, which may share a name with a global variable.
Names get_global_references(Tokens function, std::size_t list) {
    const std::size_t list_end = list + function[list].group_size;
    std::set<std::string_view> locals;
    Names references;
    for (std::size_t index = 0; index < function.size(); ++index) {
        const std::string_view previous = get_text_at(function, index - 1);
        const bool follows_type =
            (is_word_at(function, index - 1) &&
             !is_one_of(previous, {"return", "else", "case", "struct", "enum", "const", "sizeof",
                                   "and", "or", "not", "do", "new", "throw"})) ||
            (index < list_end && is_one_of(previous, {"&", "*", ">"}));
        if (follows_type &&
            is_one_of(get_text_at(function, index + 1), {"=", ";", ",", ")", "["})) {
            locals.insert(function[index].text);
        }
        if (!locals.contains(function[index].text) && previous != "." &&
            (previous != "->" || index <= list_end + 2)) {
            references.append_range(collect_words(function.subspan(index, 1)));
        }
    }
    return references;
}

class CParser {
public:
    void parse_scope(Tokens tokens) {
        for (const Tokens statement : split_c_statements(tokens)) {
            const std::size_t brace = find_token(statement, "{");
            const bool has_block = brace < statement.size();
            if (statement[0].kind == TokenKind::directive) {
                add_directive(statement);
            } else if (has_token(statement, "namespace") ||
                       (has_block && brace == 2 && statement[0].text == "extern")) {
                add_namespace(statement, brace);
            } else if (const std::size_t list = find_parameter_list(statement);
                       list < statement.size()) {
                add_function(statement, list);
            } else if (has_block && !has_token(statement, "enum") &&
                       !has_token(statement.first(brace), "=") &&
                       (has_token(statement, "struct") || has_token(statement, "class"))) {
                add_struct(statement, brace);
            } else {
                add_declaration(get_declared_names(statement), statement);
                add_lambda(statement);
            }
        }
    }

    Outline outline;

private:
    Declaration& add_declaration(Names names, Tokens tokens) {
        return outline.declarations.emplace_back(
            Declaration{.names = std::move(names),
                        .references = collect_words(tokens),
                        .tokens = {tokens.begin(), tokens.end()}});
    }

    // Adds the statement without the contents of its block.
    void add_enclosure(Names names, Tokens statement, std::size_t brace) {
        std::vector<Token> tokens{statement.begin(), statement.end()};
        if (brace < statement.size()) {
            const auto contents = tokens.begin() + static_cast<std::ptrdiff_t>(brace) + 1;
            tokens.erase(contents, contents + std::ssize(get_group_contents(statement, brace)));
            tokens[brace].group_size = 2;
        }
        add_declaration(std::move(names), tokens);
    }

    // Every macro stays defined, but what it refers to is needed only if the macro is.
    void add_directive(Tokens directive) {
        const Names words = collect_words(directive);
        if (words.empty() || is_one_of(words[0], {"include", "pragma", "error", "line"})) {
            return;
        }
        add_declaration({"*"}, directive).references.clear();
        if (words[0] == "define" && words.size() > 1) {
            outline.declarations.push_back({.names = {words[1]}, .references = words});
        }
    }

    void add_namespace(Tokens statement, std::size_t brace) {
        add_enclosure({"*"}, statement, brace);
        const std::size_t depth = namespaces_.size();
        for (const std::string_view word : collect_words(statement.first(brace))) {
            if (!is_one_of(word, {"namespace", "inline", "extern"})) {
                namespaces_.push_back(word);
                namespace_names_.insert(word);
            }
        }
        parse_scope(get_group_contents(statement, brace));
        namespaces_.resize(depth);
    }

    void add_struct(Tokens statement, std::size_t brace) {
        const Names names = get_declared_names(statement);
        class_names_.insert_range(names);
        add_enclosure(names, statement, brace);
        for (const Tokens member : split_c_statements(get_group_contents(statement, brace))) {
            Declaration& declaration = add_declaration(names, member);
            if (const std::size_t list = find_parameter_list(member); list < member.size()) {
                declaration.member = has_token(member, "operator") ? "" : member[list - 1].text;
                declaration.references = get_global_references(member, list);
            } else if (!has_token(member, "static") && member.back().text == ";") {
                // A texture or a pointer is left out unless it is used: its type may be missing.
                declaration.fields = get_declared_names(member);
                const bool is_number =
                    is_one_of(member[0].text, {"int", "float", "double", "bool", "char", "short",
                                               "long", "unsigned", "enum"}) ||
                    member[0].text.ends_with("_t");
                if (!is_number && declaration.fields.size() == 1) {
                    declaration.member = declaration.fields[0];
                }
                std::erase_if(declaration.references, [&](std::string_view word) {
                    return std::ranges::contains(declaration.fields, word);
                });
            }
        }
    }

    void add_function(Tokens statement, std::size_t list) {
        const std::string_view name = statement[list - 1].text;
        const std::string_view scope =
            list >= 3 && statement[list - 2].text == "::" ? statement[list - 3].text : "";
        const bool is_method = class_names_.contains(scope);
        const bool is_operator = has_token(statement.first(list), "operator");
        Declaration& declaration = add_declaration(
            is_operator ? collect_words(get_group_contents(statement, list)) : Names{name},
            statement);
        declaration.references = get_global_references(statement, list);
        Names namespaces = namespaces_;
        if (is_method) {
            declaration.names = {scope};
            declaration.member = is_operator ? "" : name;
        } else if (namespace_names_.contains(scope)) {
            namespaces.push_back(scope);
        } else if (!scope.empty()) {
            // The header that declares the scope is missing, so this becomes a free function.
            const auto qualifier =
                declaration.tokens.begin() + static_cast<std::ptrdiff_t>(list) - 3;
            declaration.tokens.erase(qualifier, qualifier + 2);
        }
        if (statement.back().text == "}" && !is_operator) {
            outline.functions.push_back({name, std::string{name}, statement[list].line,
                                         split_c_parameters(get_group_contents(statement, list)),
                                         statement, !has_token(statement.first(list), "void"),
                                         statement.first(list - 1), namespaces,
                                         is_method ? scope : ""});
        }
    }

    void add_lambda(Tokens statement) {
        const std::size_t equals = find_token(statement, "=");
        if (get_text_at(statement, equals + 1) == "[" && is_word_at(statement, equals - 1)) {
            const std::string_view name = statement[equals - 1].text;
            const Tokens list = get_group_contents(statement, find_token(statement, "(", equals));
            outline.functions.push_back({name,
                                         std::string{name},
                                         statement[0].line,
                                         split_c_parameters(list),
                                         statement,
                                         true,
                                         {},
                                         namespaces_});
        }
    }

    Names namespaces_;
    std::set<std::string_view> namespace_names_;
    std::set<std::string_view> class_names_;
};

}  // namespace

Outline parse_c(Tokens tokens) {
    CParser parser;
    parser.parse_scope(tokens);
    return std::move(parser.outline);
}

}  // namespace hitbox_check
