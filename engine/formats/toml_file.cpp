#include "engine/formats/toml_file.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/toml_syntax.hpp"

namespace engine {
namespace {

// toml++ recurses once for each part of a dotted key, and enough of them overflow the stack.
constexpr std::ptrdiff_t max_key_dots = 2000;
constexpr std::size_t max_quoted_bytes = 40;

// A key's dots come before an =, or between the brackets of a header, and a value's do not.
void check_key_depth(std::string_view text, const std::filesystem::path& name) {
    if (std::ranges::count(text, '.') <= max_key_dots) {
        return;
    }
    const std::string mask = mask_strings_and_comments(text);
    std::ptrdiff_t key_dot_count = 0;
    std::ptrdiff_t token_dot_count = 0;
    for (std::size_t offset = 0; offset < mask.size(); ++offset) {
        if (mask[offset] == '.') {
            ++token_dot_count;
        } else if (std::string_view{"=],\n"}.contains(mask[offset])) {
            // One dot before a ] may be a number's, and a header with one dot is shallow.
            const bool is_key = mask[offset] == '=' || (mask[offset] == ']' && token_dot_count > 1);
            key_dot_count += is_key ? token_dot_count : 0;
            token_dot_count = 0;
        }
        if (key_dot_count > max_key_dots) {
            const auto line = std::ranges::count(text.substr(0, offset), '\n') + 1;
            throw FileError{name, static_cast<int>(line),
                            concat("the keys pass the limit of ", max_key_dots, " dots")};
        }
    }
}

std::string quote_truncated(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < max_quoted_bytes) {
        const std::string_view character = get_first_character(text);
        shown += character.front() == '\0' ? "?" : character;
        text.remove_prefix(character.size());
    }
    return concat('"', shown, text.empty() ? "" : "...", '"');
}

std::string_view get_quotes_hint(const toml::node& node) {
    return node.is_string() ? ", without quotes" : "";
}

}  // namespace

TomlFile::TomlFile(std::string_view text, std::filesystem::path name) : name_{std::move(name)} {
    reject_wide_encoding(text, name_);
    check_key_depth(text, name_);
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw TomlSyntaxError{name_, static_cast<int>(error.source().begin.line),
                              concat("not valid TOML: ", error.description())};
    }
}

const toml::node* TomlFile::find(const toml::table& table, std::string_view key) {
    for (const auto& [name, value] : table) {
        if (to_lower_case(name.str()) == key) {
            return &value;
        }
    }
    return nullptr;
}

const toml::node& TomlFile::require(std::string_view key, std::string_view expected) const {
    const toml::node* const node = find(key);
    if (node == nullptr) {
        throw FileError{name_, 1, concat("the key ", key, " is missing; it must be ", expected)};
    }
    return *node;
}

void TomlFile::reject_newer_format(int newest) const {
    const toml::node* const node = find("format");
    if (node == nullptr) {
        return;
    }
    // Never value_or, which in toml++ casts a float to an integer even if it does not fit.
    if (const std::int64_t format = node->value_exact<std::int64_t>().value_or(0);
        format > newest) {
        fail(*node,
             concat("format ", format, " is newer than this program, which reads format ", newest));
    }
}

void TomlFile::check_format(int newest) const {
    reject_newer_format(newest);
    if (const toml::node* const node = find("format")) {
        read_integer(*node, "format", 1, newest);
    }
}

void TomlFile::check_keys(const toml::table& table, std::span<const std::string_view> known) const {
    std::vector<bool> seen(known.size());
    for (const auto& [key, value] : table) {
        const std::optional<std::size_t> index = find_name(known, key.str());
        if (!index) {
            fail(value,
                 concat("unknown key ", quote_truncated(key.str()), "; use ", list_choices(known)));
        }
        if (seen[*index]) {
            fail(value, concat("the key ", known[*index], " is given twice"));
        }
        seen[*index] = true;
    }
}

std::int64_t TomlFile::read_integer(const toml::node& node, std::string_view what, std::int64_t low,
                                    std::int64_t high) const {
    const std::optional<std::int64_t> number = node.value_exact<std::int64_t>();
    if (!number || *number < low || *number > high) {
        const std::string expected =
            low == high ? concat(low) : concat("a whole number from ", low, " to ", high);
        fail(node, concat(what, " must be ", expected, get_quotes_hint(node)));
    }
    return *number;
}

bool TomlFile::read_boolean(const toml::node& node, std::string_view what) const {
    if (!node.is_boolean()) {
        fail(node, concat(what, " must be true or false", get_quotes_hint(node)));
    }
    return node.as_boolean()->get();
}

// A date with no time is midnight, and a time with no offset is UTC.
Date TomlFile::read_date(const toml::node& node, std::string_view what) const {
    using namespace std::chrono;
    if (!node.is_date() && !node.is_date_time()) {
        fail(node, concat(what, " must be like 2027-01-31T18:30:00Z, without quotes"));
    }
    const toml::date_time stamp =
        node.is_date() ? toml::date_time{node.as_date()->get()} : node.as_date_time()->get();
    const sys_days midnight = year{stamp.date.year} / stamp.date.month / stamp.date.day;
    const bool has_offset = node.is_date_time() && stamp.offset;
    const minutes offset{has_offset ? node.as_date_time()->get().offset->minutes : 0};
    const auto time = midnight + hours{stamp.time.hour} + minutes{stamp.time.minute} - offset +
                      seconds{stamp.time.second} +
                      floor<milliseconds>(nanoseconds{stamp.time.nanosecond});
    return time.time_since_epoch().count();
}

std::size_t TomlFile::read_choice(const toml::node& node, std::string_view what,
                                  std::span<const std::string_view> names) const {
    const toml::value<std::string>* const name = node.as_string();
    if (name == nullptr) {
        fail(node, concat("the ", what, " must be a name in quotes: ", list_choices(names)));
    }
    const std::optional<std::size_t> index = find_name(names, name->get());
    if (!index) {
        fail(node, concat("unknown ", what, ' ', quote_truncated(name->get()), "; use ",
                          list_choices(names)));
    }
    return *index;
}

void TomlFile::fail(const toml::node& node, std::string_view cause) const {
    throw FileError{name_, static_cast<int>(node.source().begin.line), cause};
}

}  // namespace engine
