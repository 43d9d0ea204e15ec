#include "tools/hitbox-check/source/outline.hpp"

#include <map>

namespace hitbox_check {

Names collect_words(Tokens tokens) {
    Names words;
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::word) {
            words.push_back(token.text);
        } else if (token.kind == TokenKind::directive) {
            // JavaScript has the comments and strings of C, and treats # as a symbol.
            words.append_range(collect_words(tokenize(token.text, Language::javascript)));
        }
    }
    return words;
}

void add_statement(Outline& outline, Names names, Tokens statement, std::string code,
                   Tokens target) {
    // Metamethods and prototypes are used without being named.
    const std::string_view member = is_word_at(target, 2) ? target[2].text : "";
    const bool is_implicit = member.starts_with("__") || member == "prototype";
    outline.declarations.push_back({.names = std::move(names),
                                    .member = is_implicit ? "" : member,
                                    .references = collect_words(statement),
                                    .tokens = {statement.begin(), statement.end()},
                                    .code = std::move(code)});
}

bool has_return_value(Tokens body) {
    for (std::size_t index = 0; index < body.size(); ++index) {
        if (body[index].text == "return" &&
            !is_one_of(get_text_at(body, index + 1), {"", ";", "}", "end"})) {
            return true;
        }
    }
    return false;
}

std::set<const Declaration*> find_dependencies(const Outline& outline, const Names& roots) {
    std::map<std::string_view, std::vector<const Declaration*>> unreached_by_name;
    for (const Declaration& declaration : outline.declarations) {
        for (const std::string_view name : declaration.names) {
            unreached_by_name[name].push_back(&declaration);
        }
    }
    std::set<const Declaration*> dependencies;
    std::set<std::string_view> mentioned_words{std::from_range, roots};
    std::map<std::string_view, std::vector<const Declaration*>> waiting_by_member;
    std::vector<const Declaration*> pending;
    const auto move_to_pending = [&pending](auto& declarations_by_word, std::string_view word) {
        if (const auto node = declarations_by_word.extract(word)) {
            pending.append_range(node.mapped());
        }
    };
    move_to_pending(unreached_by_name, "*");
    for (const std::string_view root : roots) {
        move_to_pending(unreached_by_name, root);
    }
    while (!pending.empty()) {
        const Declaration* const declaration = pending.back();
        pending.pop_back();
        if (!declaration->member.empty() && !mentioned_words.contains(declaration->member)) {
            waiting_by_member[declaration->member].push_back(declaration);
        } else if (dependencies.insert(declaration).second) {
            for (const std::string_view word : collect_words(declaration->tokens)) {
                mentioned_words.insert(word);
                move_to_pending(waiting_by_member, word);
            }
            for (const std::string_view name : declaration->references) {
                move_to_pending(unreached_by_name, name);
            }
        }
    }
    return dependencies;
}

}  // namespace hitbox_check
