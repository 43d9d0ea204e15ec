#include "engine/formats/toml_editor.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/toml_syntax.hpp"

namespace engine {
namespace {

constexpr std::string_view masked_white_space = " \t\r\n#";

}  // namespace

TomlEditor::TomlEditor(std::string_view text)
    : text_{text},
      mask_{mask_strings_and_comments(text)},
      content_begin_{text.size() - skip_byte_order_mark(text).size()},
      newline_{text.contains("\r\n") ? "\r\n" : "\n"} {}

std::string TomlEditor::replace_value(const toml::node& node, std::string_view value) const {
    const std::size_t begin = get_offset(node);
    return std::string{text_}.replace(begin, find_value_end(begin) - begin, value);
}

std::string TomlEditor::replace_elements(const toml::array& array,
                                         std::span<const std::string> elements) const {
    const std::size_t open = get_offset(array);
    const std::size_t close = find_value_end(open) - 1;
    if (find_next_line(open) > close || !is_string_array(array)) {
        return replace_value(array,
                             join_toml_elements(elements, text_[open + 1] == ' ' ? " " : ""));
    }

    std::string result;
    std::size_t copied = 0;
    const auto copy_until = [&](std::size_t offset) {
        result.append(text_, copied, offset - copied);
        copied = offset;
    };
    std::string separator = " ";  // what precedes an element: a space, or a new indented line
    for (const toml::node& node : array) {
        const std::size_t begin = mask_.find('"', std::max(copied, open));
        const std::size_t end = find_value_end(begin);
        const std::size_t next = mask_.find_first_not_of(masked_white_space, end);
        const bool has_comma = mask_[next] == ',';
        std::string gap = " ";
        if (is_first_on_line(begin)) {
            const std::size_t line_begin = find_line_begin(begin);
            separator = concat(newline_, text_.substr(line_begin, begin - line_begin));
            gap = separator;
        }
        copy_until(begin);
        const auto match = std::ranges::find(elements, quote_toml_string(node.as_string()->get()));
        if (match != elements.end()) {
            for (const std::string& element : std::span{elements.begin(), match}) {
                result += concat(element, ',', gap);
            }
            elements = {match + 1, elements.end()};
            copy_until(end);
            result += has_comma || elements.empty() ? "" : ",";
            continue;
        }
        copied = end;
        if (has_comma) {
            copy_until(next);
            ++copied;
        }
        copied = mask_.find_first_not_of(" \t", copied);
        if (mask_[copied] == '\r' || mask_[copied] == '\n') {
            // Nothing else is on the line, or the rest of it would end in blanks.
            result.erase(result.find_last_not_of(" \t") + 1);
            copied = result.ends_with('\n') ? find_next_line(copied) : copied;
        }
    }
    return result + append_elements(copied, close, elements, separator);
}

// Returns the text from `begin` on, with `elements` added before the bracket at `close`.
std::string TomlEditor::append_elements(std::size_t begin, std::size_t close,
                                        std::span<const std::string> elements,
                                        std::string_view separator) const {
    const bool closes_on_own_line = is_first_on_line(close);
    const std::size_t offset = closes_on_own_line ? std::max(begin, find_line_begin(close)) : close;
    std::string result = text_.substr(begin, offset - begin);
    for (const std::string& element : elements) {
        result += closes_on_own_line
                      ? concat(separator.substr(separator.find('\n') + 1), element, ',', newline_)
                      : concat(' ', element, ',');
    }
    return result + text_.substr(offset);
}

std::string TomlEditor::add_root_key(std::string_view key, std::string_view value) const {
    return insert_line(find_section_end(content_begin_), concat(key, " = ", value));
}

std::string TomlEditor::add_table_key(const toml::table* table, std::string_view table_key,
                                      std::string_view key, std::string_view value) const {
    const std::string line = concat(key, " = ", value);
    if (table != nullptr) {
        const std::size_t begin = get_offset(*table);
        if (table->is_inline()) {
            const std::size_t last =
                mask_.find_last_not_of(masked_white_space, find_value_end(begin) - 2);
            return std::string{text_}.insert(last + 1, concat(table->empty() ? "" : ", ", line));
        }
        if (mask_[begin] != '[') {
            return add_root_key(concat(table_key, '.', key), value);
        }
        // A header with a dot only implies the table, which then gets a header of its own.
        if (mask_.find('.', begin) > mask_.find(']', begin)) {
            return insert_line(find_section_end(find_next_line(begin)), line);
        }
    }
    return insert_line(text_.size(), concat(newline_, '[', table_key, ']', newline_, line));
}

// toml++ counts lines and code points from 1.
std::size_t TomlEditor::get_offset(const toml::node& node) const {
    const toml::source_position position = node.source().begin;
    std::size_t offset = content_begin_;
    for (toml::source_index line = 1; line < position.line; ++line) {
        offset = find_next_line(offset);
    }
    for (toml::source_index column = 1; column < position.column; ++column) {
        offset += get_first_character(std::string_view{text_}.substr(offset)).size();
    }
    return offset;
}

std::size_t TomlEditor::find_value_end(std::size_t begin) const {
    std::size_t end = begin;
    for (int depth = 0; end < mask_.size(); ++end) {
        const char character = mask_[end];
        if (depth == 0 && std::string_view{",]}#\r\n"}.contains(character)) {
            break;
        }
        depth += character == '[' || character == '{' ? 1 : 0;
        depth -= character == ']' || character == '}' ? 1 : 0;
    }
    return mask_.find_last_not_of(" \t", end - 1) + 1;
}

std::size_t TomlEditor::find_line_begin(std::size_t offset) const {
    return text_.rfind('\n', offset) + 1;
}

std::size_t TomlEditor::find_next_line(std::size_t offset) const {
    return std::min(text_.find('\n', offset), text_.size() - 1) + 1;
}

// Returns the line after the last key before the next header, so that a comment above that header
// stays with it.
std::size_t TomlEditor::find_section_end(std::size_t begin) const {
    for (std::size_t end = begin;;) {
        const std::size_t key = mask_.find_first_not_of(masked_white_space, end);
        if (key == std::string::npos) {
            return end == begin ? text_.size() : end;
        }
        if (mask_[key] == '[') {
            return end;
        }
        end = find_next_line(find_value_end(mask_.find('=', key) + 1));
    }
}

bool TomlEditor::is_first_on_line(std::size_t offset) const {
    return mask_[mask_.find_last_not_of(" \t", offset - 1)] == '\n';
}

std::string TomlEditor::insert_line(std::size_t offset, std::string_view line) const {
    const bool is_line_begin = offset == content_begin_ || text_[offset - 1] == '\n';
    return std::string{text_}.insert(offset, concat(is_line_begin ? "" : newline_, line, newline_));
}

bool is_string_array(const toml::array& array) {
    return array.empty() || array.is_homogeneous<std::string>();
}

std::string quote_toml_string(std::string_view text) {
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string result = "\"";
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') {
            result += concat("\\u00", hex_digits[byte / 16], hex_digits[byte % 16]);
        } else {
            result += concat(byte == '"' || byte == '\\' ? "\\" : "", byte);
        }
    }
    return result + '"';
}

std::string join_toml_elements(std::span<const std::string> elements, std::string_view padding) {
    std::string list;
    for (const std::string& element : elements) {
        list += concat(list.empty() ? "" : ", ", element);
    }
    return list.empty() ? "[]" : concat('[', padding, list, padding, ']');
}

}  // namespace engine
