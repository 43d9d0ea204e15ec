#include "tools/hitbox-check/run/compiler.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "engine/core/text.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

struct StandardHeader {
    std::string_view name;
    std::string_view identifiers;
};

// A header is included if the code uses one of its identifiers and does not declare it.
constexpr std::array<StandardHeader, 17> standard_headers{{
    {"assert.h", "assert"},
    {"math.h", "fabs fabsf fmin fminf fmax fmaxf floor floorf ceil ceilf round sqrt pow hypot"},
    {"stdbool.h", "bool true false"},
    {"stddef.h", "size_t"},
    {"stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
    {"stdlib.h", "abs labs malloc calloc free exit abort"},
    {"string.h", "memset memcpy"},
    {"algorithm", "min max clamp minmax any_of all_of"},
    {"array", "array"},
    {"cmath", "abs fabs fmin fmax floor ceil round sqrt pow hypot"},
    {"cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t size_t"},
    {"cstdio", "printf puts"},
    {"iostream", "cout cerr clog"},
    {"string", "string"},
    {"tuple", "tuple tie"},
    {"utility", "pair swap"},
    {"vector", "vector"},
}};

std::string format_include(std::string_view name) {
    return concat("#if __has_include(<", name, ">)\n#include <", name, ">\n#endif\n");
}

// Reads "program:LINE:COLUMN: error: MESSAGE", and the linker's "undefined reference".
std::vector<CompilerError> parse_compiler_errors(std::string_view output) {
    std::vector<CompilerError> errors;
    for (const auto& [number, text] : engine::list_content_lines(output)) {
        const auto parts = std::ranges::to<std::vector<std::string>>(std::views::split(text, ':'));
        if (const std::size_t start = text.find("undefined reference"); start < text.size()) {
            errors.push_back({0, 0, std::string{text.substr(start)}});
        } else if (const std::size_t label = text.find("error: "); label < text.size()) {
            const bool is_located = parts.size() > 3 && parts[0] == "program";
            errors.push_back({is_located ? engine::parse_int(parts[1]).value_or(0) : 0,
                              is_located ? engine::parse_int(parts[2]).value_or(1) : 0,
                              std::string{text.substr(label + 7)}});
        }
    }
    return errors;
}

bool is_declared(const Declarations& declarations, std::string_view name) {
    return std::ranges::any_of(declarations, [name](const Declaration* declaration) {
        // `using std::max;` needs a header.
        return std::ranges::contains(declaration->names, name) &&
               (!has_token(declaration->tokens, "using") || has_token(declaration->tokens, "="));
    });
}

std::string generate_includes(const SourceFile& file, const Declarations& declarations,
                              bool includes_all_headers) {
    std::string includes = "#include <stdio.h>\n";
    const auto is_missing = [&](std::string_view name) {
        return is_undeclared(declarations, name);
    };
    for (const auto& [name, identifiers] : standard_headers) {
        if (std::ranges::any_of(engine::split_words(identifiers), is_missing)) {
            includes += format_include(name);
        }
    }
    for (const std::string& name : file.system_headers) {
        if (includes_all_headers && is_standard_header(name)) {
            includes += format_include(name);
        }
    }
    return includes;
}

// Every kept token stays at its line and column, so the compiler's positions are the file's.
std::string blank_other_declarations(const SourceFile& file, const Declarations& kept) {
    std::string text = file.text;
    std::ranges::replace_if(text, [](char character) { return character != '\n'; }, ' ');
    for (const Declaration* const declaration : kept) {
        for (const Token& token : declaration->tokens) {
            text.replace(token.text.data() - file.text.data(), token.text.size(), token.text);
        }
    }
    return text;
}

std::vector<std::string> get_compiler_command(Language language, const Declarations& declarations,
                                              bool uses_cpp23) {
    if (language == Language::cpp) {
        return {require_program({"c++", "g++", "clang++"}, "C++"), "-xc++",
                uses_cpp23 ? "-std=gnu++23" : "-std=gnu++20", "-fno-access-control",
                "-Wno-narrowing"};
    }
    // Before C23, a program could define bool and true for itself.
    const bool defines_bool =
        is_declared(declarations, "bool") || is_declared(declarations, "true");
    return {require_program({"cc", "gcc", "clang"}, "C"), "-xc",
            defines_bool ? "-std=gnu17" : "-std=gnu2x", "-fgnu89-inline"};
}

}  // namespace

std::vector<CompilerError> compile_declarations(const Sandbox& sandbox, const SourceFile& file,
                                                const Declarations& declarations,
                                                const CompilerOptions& options) {
    sandbox.write_file("program",
                       concat(generate_includes(file, declarations, options.includes_all_headers),
                              "#line 1 \"program\"\n", blank_other_declarations(file, declarations),
                              "#line 1 \"driver\"\n", options.driver));
    std::vector<std::string> command =
        get_compiler_command(file.language, declarations, options.uses_cpp23);
    command.insert(command.end(), {"-w", "-pipe", "program"});
    if (options.driver.empty()) {
        command.emplace_back("-fsyntax-only");
    } else {
        // A function that is never called may refer to symbols that are defined nowhere.
        command.insert(command.end(),
                       {"-ffunction-sections", "-Wl,--gc-sections", "-lm", "-o", "executable"});
    }
    const engine::ProcessResult process = sandbox.run_compiler(command);
    std::vector<CompilerError> errors = parse_compiler_errors(process.standard_error);
    if (errors.empty()) {
        errors.push_back(
            {0, 0, concat(command[0], " failed: ", process.standard_error.substr(0, 200))});
    }
    return process.has_succeeded() ? std::vector<CompilerError>{} : errors;
}

// Any other header with an extension belongs to a library, and is never included.
bool is_standard_header(std::string_view name) {
    return !(name.contains('.') || name.contains('/')) ||
           std::ranges::contains(standard_headers, name, &StandardHeader::name) ||
           is_one_of(name, {"bits/stdc++.h", "ctype.h", "errno.h", "float.h", "inttypes.h",
                            "iso646.h", "limits.h", "signal.h", "stdarg.h", "stdio.h", "tgmath.h",
                            "time.h", "unistd.h"});
}

bool is_undeclared(const Declarations& declarations, std::string_view name) {
    const auto refers_to_name = [name](const Declaration* declaration) {
        return std::ranges::contains(declaration->references, name);
    };
    return std::ranges::any_of(declarations, refers_to_name) && !is_declared(declarations, name);
}

}  // namespace hitbox_check
