// What a file declares at its top level. Statements that declare nothing, such as a call that opens
// a window or a main loop, are not in the outline, so they can never run.
#pragma once

#include <set>
#include <string>

#include "tools/hitbox-check/source/tokens.hpp"

namespace hitbox_check {

using Names = std::vector<std::string_view>;

struct Declaration {
    Names names;                // "*" for one that may be needed whichever names are
    std::string_view member{};  // if it defines only `names[0].member`
    Names references{};
    std::vector<Token> tokens{};
    std::string code{};  // in a script language, a statement that defines `names` as globals
    Names fields{};      // in C and C++, the data members that it declares
};

struct Function {
    std::string_view name;
    std::string expression;  // how other code refers to it, such as "M.collide"
    int line;
    std::vector<Tokens> parameters;
    Tokens body;
    bool returns_value;
    Tokens specifiers{};  // in C and C++, all that precedes the name
    Names namespaces{};
    std::string_view class_name{};
};

// It holds views into the tokens and the text that it was parsed from.
struct Outline {
    std::vector<Declaration> declarations;
    std::vector<Function> functions;
};

Outline parse_python(Tokens tokens);
Outline parse_javascript(Tokens tokens);
Outline parse_lua(Tokens tokens);
Outline parse_c(Tokens tokens);

// Rewrites PICO-8's shorthand (`+=`, `!=`, `if (a) b`) as standard Lua, keeping the line numbers.
std::string translate_pico8(std::string_view text);

// The index after the Lua expression that starts at `start`.
std::size_t find_lua_expression_end(Tokens tokens, std::size_t start);

// Every identifier, at any depth, including those in preprocessor directives.
Names collect_words(Tokens tokens);

// Adds a statement of a script language. A non-empty `target`, such as `M.size`, is a member.
void add_statement(Outline& outline, Names names, Tokens statement, std::string code,
                   Tokens target = {});

// Whether there is a `return` with a value.
bool has_return_value(Tokens body);

// The declarations that `roots` refer to, directly or not. A member is included only if its name is
// also mentioned.
std::set<const Declaration*> find_dependencies(const Outline& outline, const Names& roots);

}  // namespace hitbox_check
