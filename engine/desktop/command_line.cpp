#include "engine/desktop/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <span>
#include <sstream>
#include <stdexcept>

#include "engine/core/text.hpp"
#include "engine/desktop/terminal.hpp"

namespace engine {
namespace {

CLI::Option* define_option(CLI::App& app, const OptionSpec& spec) {
    if (spec.flag != nullptr) {
        return app.add_flag(spec.name, *spec.flag, spec.help);
    }
    const auto read_values = [&spec](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (value.empty()) {
                throw std::runtime_error{concat(spec.name, " must not be empty")};
            }
            spec.read(value);
        }
        return true;
    };
    CLI::Option* const option = app.add_option(spec.name, CLI::callback_t{read_values}, spec.help);
    if (spec.is_repeated) {
        option->expected(1, -1)->allow_extra_args();
    }
    return option->type_name(spec.value_name);
}

void define_command(CLI::App& app, const CommandSpec& command) {
    for (const OptionSpec& spec : command.options) {
        CLI::Option* const option = define_option(app, spec)->required(spec.is_required);
        if (!spec.needed_option.empty()) {
            option->needs(spec.needed_option);
        }
        if (!spec.excluded_option.empty()) {
            option->excludes(spec.excluded_option);
        }
    }
    app.footer(command.footer)->callback(command.on_select);
}

bool takes_value(const CommandSpec& command, std::string_view name) {
    return std::ranges::any_of(command.options, [name](const OptionSpec& option) {
        return option.flag == nullptr && option.name == name;
    });
}

// CLI11 takes whatever follows an option as its value, so `--gif --trace` would name a file.
void reject_missing_values(const CommandSpec& program, std::span<const char* const> arguments) {
    const CommandSpec* command = &program;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        const std::string_view argument = arguments[index];
        const std::string_view next = index + 1 < arguments.size() ? arguments[index + 1] : "";
        const std::string_view name = argument.substr(0, argument.find('='));
        if (argument == "--") {
            return;
        }
        if (!argument.starts_with("--")) {
            const auto match =
                std::ranges::find(command->subcommands, argument, &CommandSpec::name);
            command = match == command->subcommands.end() ? command : &*match;
        } else if (takes_value(*command, name)) {
            if (argument.size() == name.size() + 1) {
                throw std::runtime_error{concat(name, " must not be empty")};
            }
            if (argument == name && (next.starts_with("--") || next == "-h")) {
                throw std::runtime_error{
                    concat(name, " needs a value, but is followed by the option ", next)};
            }
        }
    }
}

}  // namespace

CommandSpec& add_subcommand(CommandSpec& program, std::string name, std::string description,
                            std::function<void()> on_select) {
    return program.subcommands.emplace_back(std::move(name), std::move(description), "",
                                            std::move(on_select));
}

OptionSpec& add_flag(CommandSpec& command, std::string name, bool& target, std::string help) {
    return command.options.emplace_back(std::move(name), "", std::move(help), nullptr, &target);
}

OptionSpec& add_option(CommandSpec& command, std::string name, std::string value_name,
                       std::string help, OptionReader read) {
    return command.options.emplace_back(std::move(name), std::move(value_name), std::move(help),
                                        std::move(read));
}

OptionSpec& add_choice(CommandSpec& command, std::string name, std::string_view noun,
                       std::vector<std::string_view> choices,
                       std::function<void(std::size_t)> on_choice) {
    const std::string list = list_choices(choices);
    auto read = [noun = std::string{noun}, list, choices = std::move(choices),
                 on_choice = std::move(on_choice)](const std::string& text) {
        const std::optional<std::size_t> index = find_name(choices, text);
        if (!index) {
            throw std::runtime_error{concat("unknown ", noun, " \"", text, "\"; use ", list)};
        }
        on_choice(*index);
    };
    return add_option(command, std::move(name), "NAME", list, std::move(read));
}

std::int64_t parse_option_number(std::string_view name, std::string_view text, std::int64_t low,
                                 std::int64_t high) {
    std::int64_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number);
    if (error != std::errc{} || end != last || number < low || number > high) {
        throw std::runtime_error{concat(name, " must be a whole number from ", low, " to ", high,
                                        ", not \"", text, '"')};
    }
    return number;
}

bool parse_command_line(const CommandSpec& program, int argc, const char* const* argv) {
    reject_missing_values(program, {argv, static_cast<std::size_t>(argc)});
    CLI::App app{program.description, program.name};
    app.require_subcommand(0, 1);
    for (const CommandSpec& subcommand : program.subcommands) {
        define_command(*app.add_subcommand(subcommand.name, subcommand.description), subcommand);
    }
    define_command(app, program);
    app.set_version_flag("--version", concat(program.name, ' ', CANDY_HUNT_VERSION));
    try {
        app.parse(argc, argv);
        return true;
    } catch (const CLI::Success& answer) {
        std::ostringstream text;
        app.exit(answer, text);
        print(text.str());
        return false;
    } catch (const CLI::ParseError& error) {
        throw std::runtime_error{concat(error.what(), " (see ", program.name, " --help)")};
    }
}

}  // namespace engine
