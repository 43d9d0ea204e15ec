// One tokenizer for all five languages. It knows comments, strings and brackets, and no grammar.
#pragma once

#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace hitbox_check {

enum class Language { python, javascript, lua, c, cpp };

// The cause of a file's `error` verdict.
struct CheckError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

enum class TokenKind { word, literal, symbol, directive };

struct Token {
    TokenKind kind;
    std::string_view text;  // a view into the source text
    int line;
    bool starts_line;
    bool is_indented;

    // A group is a pair of brackets, or a Lua block. Its first token holds the number of tokens up
    // to and including its last, so stepping by group_size stays at one level of nesting.
    std::size_t group_size = 1;
};

using Tokens = std::span<const Token>;

std::vector<Token> tokenize(std::string_view text, Language language);

// Sets every group_size. Throws a CheckError if the brackets are unbalanced.
void match_groups(std::span<Token> tokens, Language language);

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);

// Empty if `index` is out of range.
std::string_view get_text_at(Tokens tokens, std::size_t index);
bool is_word_at(Tokens tokens, std::size_t index);

// The source text from the first token to the last.
std::string_view get_source_text(Tokens tokens);

// The tokens inside the group that starts at `index`.
Tokens get_group_contents(Tokens tokens, std::size_t index);

// These skip nested groups. find_token returns tokens.size() if there is no match.
std::size_t find_token(Tokens tokens, std::string_view text, std::size_t start = 0);
bool has_token(Tokens tokens, std::string_view text);
std::vector<Tokens> split_tokens(Tokens tokens, std::string_view separator);

}  // namespace hitbox_check
