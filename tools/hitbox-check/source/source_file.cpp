#include "tools/hitbox-check/source/source_file.hpp"

#include <algorithm>
#include <ranges>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "tools/hitbox-check/drivers.hpp"
#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_source_bytes = 2 << 20;

Language detect_language(const fs::path& path) {
    const std::string extension = engine::to_lower_case(path.extension().string());
    if (is_one_of(extension, {".py", ".pyw"})) {
        return Language::python;
    }
    if (is_one_of(extension, {".js", ".mjs", ".cjs"})) {
        return Language::javascript;
    }
    if (is_one_of(extension, {".lua", ".p8"})) {
        return Language::lua;
    }
    if (is_one_of(extension, {".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".hxx", ".h"})) {
        return Language::cpp;
    }
    if (extension == ".c") {
        return Language::c;
    }
    throw CheckError{"unknown language: the extension must be .py, .js, .lua, .p8, .c, .cpp or .h"};
}

void replace_every_occurrence(std::string& text, std::string_view old_text,
                              std::string_view new_text) {
    std::string result;
    for (const auto part : std::views::split(text, old_text)) {
        result.append(part.begin() == text.begin() ? "" : new_text).append_range(part);
    }
    text = std::move(result);
}

std::string read_source_text(const fs::path& path) {
    const std::string bytes = engine::read_file(path, max_source_bytes);
    engine::reject_wide_encoding(bytes, path);
    if (bytes.contains('\0')) {
        throw engine::FileError{path, "it contains a NUL byte, so it is not source code"};
    }
    std::string text{engine::skip_byte_order_mark(bytes)};
    replace_every_occurrence(text, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

// Blanks all of a PICO-8 cartridge but its __lua__ section.
std::string extract_cartridge_code(const std::string& text) {
    const std::size_t start = std::min(text.find("\n__lua__\n"), text.size());
    std::string code = text.substr(std::min(start + 8, text.size()));
    for (const std::string_view section : {"gfx", "gff", "label", "map", "sfx", "music"}) {
        code.resize(std::min(code.size(), code.find(engine::concat("\n__", section, "__\n"))));
    }
    return std::string(std::ranges::count(text.substr(0, start), '\n') + 1, '\n') + code;
}

void convert_pico8(SourceFile& file) {
    const bool is_cartridge = file.text.starts_with("pico-8 cartridge");
    if (is_cartridge) {
        file.text = extract_cartridge_code(file.text);
        replace_every_occurrence(file.text, "//",
                                 "--");  // a comment in PICO-8, and a division in Lua
    }
    const std::string translated = translate_pico8(file.text);
    file.is_pico8 = is_cartridge || translated != file.text;
    file.text = translated;
}

// What is between `#if 0` and its `#else` or `#endif` is a comment, and need not be balanced.
std::string blank_disabled_code(const std::string& text) {
    std::string result = text;
    int depth = 0;
    for (const Token& token : tokenize(text, Language::cpp)) {
        const bool is_directive = token.kind == TokenKind::directive;
        const std::vector<Token> parts =
            tokenize(is_directive ? token.text.substr(1) : "", Language::cpp);
        const std::string_view keyword = get_text_at(parts, 0);
        if (depth == 0) {
            depth = keyword == "if" && parts.size() == 2 && parts[1].text == "0" ? 1 : 0;
            continue;
        }
        depth += keyword.starts_with("if") ? 1 : 0;
        depth -= keyword == "endif" || (depth == 1 && keyword.starts_with("el")) ? 1 : 0;
        if (depth > 0) {
            const std::span bytes{result.data() + (token.text.data() - text.data()),
                                  token.text.size()};
            std::ranges::replace_if(bytes, [](char byte) { return byte != '\n'; }, ' ');
        }
    }
    return result;
}

void append_lines(SourceFile& file, std::string_view text, const std::string& name, int& line) {
    file.text += text;
    for (auto count = std::ranges::count(text, '\n'); count > 0; --count) {
        file.line_origins.push_back(engine::concat(name, "line ", line++));
    }
}

// Appends `text`, with each header that is found beside it inserted once, before its #include.
void append_with_headers(SourceFile& file, const std::string& text, const fs::path& path,
                         std::set<fs::path>& visited) {
    const std::string name = visited.size() == 1 ? "" : path.filename().string() + ' ';
    int line = 1;
    std::size_t copied_size = 0;
    for (const Token& token : tokenize(text, file.language)) {
        const Names words = collect_words({&token, 1});
        const std::size_t start = token.text.find_first_of("\"<") + 1;
        if (token.kind != TokenKind::directive || words.empty() || words[0] != "include") {
            continue;
        }
        const std::string header{
            token.text.substr(start, token.text.find_first_of("\">", start) - start)};
        std::error_code error;
        const fs::path header_path = weakly_canonical(path.parent_path() / header, error);
        if (!token.text.contains('"') || !is_regular_file(header_path, error)) {
            file.system_headers.push_back(header);
        } else if (file.text.size() < max_source_bytes && visited.insert(header_path).second) {
            const std::size_t line_start = text.rfind('\n', token.text.data() - text.data()) + 1;
            append_lines(file, text.substr(copied_size, line_start - copied_size), name, line);
            copied_size = line_start;
            append_with_headers(file, blank_disabled_code(read_source_text(header_path)),
                                header_path, visited);
        }
    }
    append_lines(file, text.substr(copied_size) + '\n', name, line);
}

}  // namespace

SourceFile load_source_file(const std::string& path) {
    std::string text = read_source_text(path);
    SourceFile file{.path = fs::absolute(path), .language = detect_language(path), .text = {}};
    if (file.language >= Language::c) {
        text = blank_disabled_code(text);
        // Unbalanced brackets are reported now, while line numbers are still the file's own.
        std::vector<Token> tokens = tokenize(text, file.language);
        match_groups(tokens, file.language);
        int line = 1;
        append_lines(file, get_driver_text("library_types.h"), "built-in types ", line);
        file.library_line_count = line - 1;
        std::set<fs::path> visited{weakly_canonical(fs::path{file.path})};
        append_with_headers(file, text, file.path, visited);
    } else {
        file.text = std::move(text);
    }
    if (file.language == Language::lua) {
        convert_pico8(file);
    } else if (file.language == Language::javascript) {
        replace_every_occurrence(file.text, "\u00A0", " ");  // white space in JavaScript only
    }
    return file;
}

}  // namespace hitbox_check
