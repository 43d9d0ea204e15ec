#include <map>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

// Replacement text for tokens, by index.
using TokenEdits = std::map<std::size_t, std::string>;

std::string& edit_token(TokenEdits& edits, Tokens tokens, std::size_t index) {
    return edits.try_emplace(index, tokens[index].text).first->second;
}

// Brackets only: blocks cannot be matched before each shorthand `if` has its `end`.
void match_brackets(std::vector<Token>& tokens) {
    match_groups(tokens, Language::c);
}

// `a.x += b` becomes `a.x = a.x + (b)`.
void expand_compound_assignment(TokenEdits& edits, Tokens tokens, std::size_t index) {
    std::size_t start = index;
    int depth = 0;
    while (start > 0) {
        const std::string_view text = tokens[--start].text;
        depth += is_one_of(text, {"]", ")"}) ? 1 : 0;
        depth -= is_one_of(text, {"[", "("}) ? 1 : 0;
        if (depth == 0 && is_word_at(tokens, start) && get_text_at(tokens, start - 1) != ".") {
            break;
        }
    }
    std::string_view operation = tokens[index].text;
    operation.remove_suffix(1);
    edits[index] = engine::concat("= ", get_source_text(tokens.subspan(start, index - start)), ' ',
                                  operation == "\\" ? "//" : operation, " (");
    edit_token(edits, tokens, find_lua_expression_end(tokens, index + 1) - 1) += ")";
}

// `if (a) b` becomes `if (a) then b end`, and `while (a) b` likewise. Returns the index of the
// token that the `end` follows, or 0 if the statement is in the standard form.
std::size_t expand_one_line_block(TokenEdits& edits, Tokens tokens, std::size_t index) {
    const std::string_view keyword = tokens[index].text == "if" ? "then" : "do";
    const std::size_t body = find_lua_expression_end(tokens, index + 1);
    if (get_text_at(tokens, index + 1) != "(" || body == tokens.size() ||
        tokens[body].text == keyword || tokens[body].starts_line) {
        return 0;
    }
    edit_token(edits, tokens, body - 1) += engine::concat(' ', keyword, ' ');
    std::size_t end = body;
    int depth = 0;
    for (; end < tokens.size() && !tokens[end].starts_line; end += tokens[end].group_size) {
        depth += is_one_of(tokens[end].text, {"then", "do", "function"}) ? 1 : 0;
        if (tokens[end].text == "end" && --depth < 0) {
            break;
        }
    }
    return end - 1;
}

}  // namespace

std::string translate_pico8(std::string_view text) {
    std::vector<Token> tokens = tokenize(text, Language::lua);
    match_brackets(tokens);
    TokenEdits edits;
    std::vector<std::size_t> block_ends;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view token = tokens[index].text;
        if (is_one_of(token, {"!=", "\\"})) {
            edits[index] = token == "!=" ? "~=" : "//";
        } else if (is_one_of(token,
                             {"+=", "-=", "*=", "/=", "%=", "\\=", "..=", "^=", "|=", "&="})) {
            expand_compound_assignment(edits, tokens, index);
        } else if (is_one_of(token, {"if", "while"})) {
            block_ends.push_back(expand_one_line_block(edits, tokens, index));
        }
    }
    std::erase(block_ends, 0);
    for (const std::size_t index : block_ends) {
        edit_token(edits, tokens, index) += " end";
    }
    std::string result;
    const char* copied_end = text.data();
    for (const auto& [index, replacement] : edits) {
        result.append(copied_end, tokens[index].text.data()).append(replacement);
        copied_end = tokens[index].text.data() + tokens[index].text.size();
    }
    return result.append(copied_end, text.data() + text.size());
}

}  // namespace hitbox_check
