#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "engine/formats/files.hpp"
#include "engine/replay/date.hpp"

namespace engine {

class TomlSyntaxError : public FileError {
public:
    TomlSyntaxError(const std::filesystem::path& path, int line, std::string_view cause)
        : FileError{path, line, cause}, line_{line} {}

    int get_line() const { return line_; }

private:
    int line_;
};

// A parsed TOML file. Keys and names match in any letter case, and every error is a FileError
// with the line and the valid choices. `what` is what the error calls the value.
class TomlFile {
public:
    TomlFile(std::string_view text, std::filesystem::path name);

    const toml::table& root() const { return root_; }

    // Null if the key, given in lower case, is absent.
    static const toml::node* find(const toml::table& table, std::string_view key);
    const toml::node* find(std::string_view key) const { return find(root_, key); }
    const toml::node& require(std::string_view key, std::string_view expected) const;

    // Refuses a `format` above `newest`. Call it first: a newer format may well have new keys.
    void reject_newer_format(int newest) const;

    // Also refuses a `format` that is no format number at all.
    void check_format(int newest) const;

    // Refuses unknown keys, and keys that differ only in letter case.
    void check_keys(const toml::table& table, std::span<const std::string_view> known) const;

    std::int64_t read_integer(const toml::node& node, std::string_view what, std::int64_t low,
                              std::int64_t high) const;
    bool read_boolean(const toml::node& node, std::string_view what) const;
    Date read_date(const toml::node& node, std::string_view what) const;

    // Which of the names the value is.
    std::size_t read_choice(const toml::node& node, std::string_view what,
                            std::span<const std::string_view> names) const;

    [[noreturn]] void fail(const toml::node& node, std::string_view cause) const;

private:
    std::filesystem::path name_;
    toml::table root_;
};

}  // namespace engine
