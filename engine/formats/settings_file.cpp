#include "engine/formats/settings_file.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/toml_editor.hpp"
#include "engine/formats/toml_file.hpp"

namespace engine {
namespace {

constexpr int settings_file_format = 1;
constexpr int max_skipped_settings_lines = 20;

struct NamedNode {
    std::string name;
    const toml::node* node;
};

// A quoted key may contain a dot, and must not pass for a table and a key.
std::string get_setting_name(const toml::key& key) {
    return to_lower_case(key.str().contains('.') ? quote_toml_string(key.str()) : key.str());
}

// In the file's order.
std::vector<NamedNode> list_setting_nodes(const toml::table& root) {
    std::vector<NamedNode> nodes;
    for (const auto& [key, node] : root) {
        if (!node.is_table()) {
            nodes.push_back({get_setting_name(key), &node});
            continue;
        }
        for (const auto& [child_key, child] : *node.as_table()) {
            nodes.push_back(
                {concat(get_setting_name(key), '.', get_setting_name(child_key)), &child});
        }
    }
    std::ranges::sort(nodes, std::less{},
                      [](const NamedNode& named) { return named.node->source().begin; });
    return nodes;
}

SettingsFileValue convert_setting_node(const toml::node& node) {
    if (const auto* const boolean = node.as_boolean()) {
        return boolean->get();
    }
    if (const auto* const integer = node.as_integer()) {
        return integer->get();
    }
    if (const auto* const string = node.as_string()) {
        return string->get();
    }
    const toml::array* const array = node.as_array();
    if (array == nullptr || !is_string_array(*array)) {
        return {};
    }
    std::vector<std::string> strings;
    for (const toml::node& element : *array) {
        strings.push_back(element.as_string()->get());
    }
    return strings;
}

std::vector<std::string> quote_toml_strings(const std::vector<std::string>& strings) {
    return strings | std::views::transform(quote_toml_string) | std::ranges::to<std::vector>();
}

std::string format_setting_value(const SettingsFileValue& value) {
    if (const auto* const boolean = std::get_if<bool>(&value)) {
        return *boolean ? "true" : "false";
    }
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        return concat(*integer);
    }
    if (const auto* const string = std::get_if<std::string>(&value)) {
        return quote_toml_string(*string);
    }
    return join_toml_elements(quote_toml_strings(std::get<std::vector<std::string>>(value)));
}

std::string add_setting(const TomlFile& file, const TomlEditor& editor, std::string_view name,
                        std::string_view value) {
    const std::size_t dot = name.find('.');
    const std::string_view root_key = name.substr(0, dot);
    for (const auto& [key, node] : file.root()) {
        if (to_lower_case(key.str()) != root_key) {
            continue;
        }
        if (dot == std::string_view::npos || !node.is_table()) {
            file.fail(node,
                      concat(root_key, node.is_table() ? " must not" : " must", " be a table"));
        }
        return editor.add_table_key(node.as_table(), key.str(), name.substr(dot + 1), value);
    }
    return dot == std::string_view::npos
               ? editor.add_root_key(name, value)
               : editor.add_table_key(nullptr, root_key, name.substr(dot + 1), value);
}

std::string replace_setting(const TomlFile& file, const TomlEditor& editor, const NamedNode& named,
                            const SettingsFileValue& value) {
    const toml::node& node = *named.node;
    // Only an inline table has its text in one piece.
    const toml::table* const table =
        (node.is_array_of_tables() ? node.as_array()->front() : node).as_table();
    if (table != nullptr && !table->is_inline()) {
        file.fail(node, concat(named.name, " must not be a table"));
    }
    const auto* const strings = std::get_if<std::vector<std::string>>(&value);
    return strings != nullptr && node.is_array()
               ? editor.replace_elements(*node.as_array(), quote_toml_strings(*strings))
               : editor.replace_value(node, format_setting_value(value));
}

// Keeps the line break, so later lines keep their numbers.
void blank_line(std::string& text, int line_number) {
    int line = 1;
    for (char& character : text) {
        if (character == '\n') {
            ++line;
        } else if (line == line_number) {
            character = ' ';
        }
    }
}

}  // namespace

SettingsFile parse_settings_file(std::string_view text, const std::filesystem::path& path) {
    const TomlFile file{text, path};
    file.reject_newer_format(settings_file_format);
    SettingsFile settings;
    std::set<std::string> names;
    for (const auto& [name, node] : list_setting_nodes(file.root())) {
        const int line = static_cast<int>(node->source().begin.line);
        const auto add_error = [&](const std::string& cause) {
            settings.errors.emplace_back(FileError{path, line, cause}.what());
        };
        if (!names.insert(name).second) {
            add_error(concat("the key ", name, " is given twice"));
        } else if (name != "format") {
            settings.entries.push_back({name, convert_setting_node(*node), line});
        } else if (node->value_exact<std::int64_t>() != settings_file_format) {
            add_error(concat("format must be ", settings_file_format));
        }
    }
    return settings;
}

SettingsFile read_settings_file(const std::filesystem::path& path) {
    const std::string original = read_optional_file(path, max_settings_file_bytes);
    std::string text = original;
    std::string first_error;
    for (int skipped_count = 0; skipped_count <= max_skipped_settings_lines; ++skipped_count) {
        try {
            SettingsFile settings = parse_settings_file(text, path);
            settings.syntax_error = first_error;
            return settings;
        } catch (const TomlSyntaxError& error) {
            first_error = first_error.empty() ? error.what() : first_error;
            blank_line(text, error.get_line());
        }
    }
    return parse_settings_file(original, path);  // throws the first error
}

std::string edit_settings_text(std::string_view text, const std::filesystem::path& path,
                               std::string_view name, const SettingsFileValue& value) {
    std::string source =
        text.empty() ? concat("format = ", settings_file_format, '\n') : std::string{text};
    const TomlFile file{source, path};
    file.reject_newer_format(settings_file_format);
    const std::vector<NamedNode> nodes = list_setting_nodes(file.root());
    const auto match = std::ranges::find(nodes, name, &NamedNode::name);
    const TomlEditor editor{source};
    if (match != nodes.end() && convert_setting_node(*match->node) == value) {
        return source;
    }
    std::string edited = match == nodes.end()
                             ? add_setting(file, editor, name, format_setting_value(value))
                             : replace_setting(file, editor, *match, value);
    // The result replaces the user's file, so it must parse and be within the limits.
    if (edited.size() > max_settings_file_bytes) {
        throw FileError{path, concat("setting ", name, " would pass the limit on the file's size")};
    }
    parse_settings_file(edited, path);
    return edited;
}

}  // namespace engine
