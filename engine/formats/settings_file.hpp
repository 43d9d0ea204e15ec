// settings.toml as named values. Which names exist, and which values are valid, is up to the
// caller. A name is a key in lower case, or a table and a key, as in "keys.left".
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace engine {

inline constexpr std::size_t max_settings_file_bytes = 1 << 20;

// std::monostate stands for any other TOML type, such as a float or a list of numbers.
using SettingsFileValue =
    std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

struct SettingsFileEntry {
    std::string name;
    SettingsFileValue value;
    int line;

    friend bool operator==(const SettingsFileEntry&, const SettingsFileEntry&) = default;
};

struct SettingsFile {
    std::vector<SettingsFileEntry> entries;  // in the file's order, without `format`
    std::vector<std::string> errors;  // "file:line: cause", for a repeated name or a bad `format`
    std::string syntax_error;         // the first, if read_settings_file skipped any line
};

// All three throw a FileError if the text is not TOML or has a newer format.
SettingsFile parse_settings_file(std::string_view text, const std::filesystem::path& path);

// A missing file has no entries. A few lines that are not TOML, such as `scaling = fit`, are
// skipped, so that the other values still apply.
SettingsFile read_settings_file(const std::filesystem::path& path);

// Returns `text` with `name` set to `value`, and every other byte as it was. A missing key is
// added, and an empty text becomes a new file. `value` must not be std::monostate.
std::string edit_settings_text(std::string_view text, const std::filesystem::path& path,
                               std::string_view name, const SettingsFileValue& value);

}  // namespace engine
