// A program describes its command line as data, and parse_command_line hands that to CLI11, whose
// headers are so slow to compile that only command_line.cpp includes them.
#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace engine {

// Receives a value as it was typed, and throws if it is invalid.
using OptionReader = std::function<void(const std::string&)>;

struct OptionSpec {
    std::string name;  // "--seed", or "FILE" for a positional argument
    std::string value_name;
    std::string help;
    OptionReader read;
    bool* flag = nullptr;  // for an option with no value
    bool is_required = false;
    bool is_repeated = false;       // `read` is called for each value
    std::string needed_option{};    // the name of an earlier option that this one needs
    std::string excluded_option{};  // the name of an earlier option that this one excludes
};

// A program or a subcommand. The lists keep references to their elements valid.
struct CommandSpec {
    std::string name;
    std::string description;
    std::string footer{};
    std::function<void()> on_select{};
    std::list<OptionSpec> options{};
    std::list<CommandSpec> subcommands{};
};

CommandSpec& add_subcommand(CommandSpec& program, std::string name, std::string description,
                            std::function<void()> on_select);

OptionSpec& add_flag(CommandSpec& command, std::string name, bool& target, std::string help);

OptionSpec& add_option(CommandSpec& command, std::string name, std::string value_name,
                       std::string help, OptionReader read);

// One of the lower-case `choices`, in any letter case. `noun` is what an error calls the value.
OptionSpec& add_choice(CommandSpec& command, std::string name, std::string_view noun,
                       std::vector<std::string_view> choices,
                       std::function<void(std::size_t)> on_choice);

// Always decimal: CLI11's own conversion would read a seed of 010 as 8.
std::int64_t parse_option_number(std::string_view name, std::string_view text, std::int64_t low,
                                 std::int64_t high);

template <class Number>
OptionSpec& add_number(CommandSpec& command, const std::string& name, std::optional<Number>& target,
                       Number low, Number high, const std::string& help) {
    return add_option(command, name, "N", help, [=, &target](const std::string& text) {
        target = static_cast<Number>(parse_option_number(name, text, low, high));
    });
}

template <class Target>
OptionSpec& add_text(CommandSpec& command, const std::string& name, Target& target,
                     const std::string& value_name, const std::string& help) {
    return add_option(command, name, value_name, help,
                      [&target](const std::string& text) { target = text; });
}

// Returns false if it has answered --help or --version, and nothing is left to do. Throws if the
// arguments are invalid, which includes an empty value, and an option in place of a value.
bool parse_command_line(const CommandSpec& program, int argc, const char* const* argv);

}  // namespace engine
