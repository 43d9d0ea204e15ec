// Edits of a TOML text that leave every other byte as it is. toml++ can only write a whole
// document, without its comments and in alphabetical order.
#pragma once

#include <toml++/toml.h>

#include <span>
#include <string>
#include <string_view>

namespace engine {

// Nodes must come from parsing `text`. Keys, values and elements are given in TOML syntax, and
// each function returns the whole edited text.
class TomlEditor {
public:
    explicit TomlEditor(std::string_view text);

    std::string replace_value(const toml::node& node, std::string_view value) const;

    // In an array of strings that spans lines, the elements that stay keep their lines, and every
    // comment is kept.
    std::string replace_elements(const toml::array& array,
                                 std::span<const std::string> elements) const;

    std::string add_root_key(std::string_view key, std::string_view value) const;

    // Uses the table's own notation: inline, under a header, or dotted. A null `table` is created.
    std::string add_table_key(const toml::table* table, std::string_view table_key,
                              std::string_view key, std::string_view value) const;

private:
    std::string append_elements(std::size_t begin, std::size_t close,
                                std::span<const std::string> elements,
                                std::string_view separator) const;
    std::size_t get_offset(const toml::node& node) const;
    std::size_t find_value_end(std::size_t begin) const;
    std::size_t find_line_begin(std::size_t offset) const;
    std::size_t find_next_line(std::size_t offset) const;
    std::size_t find_section_end(std::size_t begin) const;
    bool is_first_on_line(std::size_t offset) const;
    std::string insert_line(std::size_t offset, std::string_view line) const;

    std::string text_;
    std::string mask_;
    std::size_t content_begin_;  // after a byte-order mark
    std::string_view newline_;
};

bool is_string_array(const toml::array& array);

// A basic string, with its quotes and escapes.
std::string quote_toml_string(std::string_view text);

// An array on one line.
std::string join_toml_elements(std::span<const std::string> elements,
                               std::string_view padding = "");

}  // namespace engine
