// Python, JavaScript and Lua. The driver gets the outline's statements, and runs each one only when
// a name that it defines is first read.
#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/drivers.hpp"
#include "tools/hitbox-check/run/runner.hpp"

namespace hitbox_check {
namespace {

constexpr std::array<std::string_view, 5> form_names{"squares", "numbers", "sequence", "object",
                                                     "mapping"};

// Node.js maps this much as it starts. It stays unused, but counts against the memory limit.
constexpr std::size_t node_code_range_bytes = 512 << 20;

// The last word is the driver's file name.
std::vector<std::string> get_interpreter_command(Language language) {
    if (language == Language::python) {
        return {require_program({"python3", "python"}, "Python"), "-B", "-Xutf8", "driver.py"};
    }
    if (language == Language::javascript) {
        return {require_program({"node", "nodejs"}, "JavaScript"), "--experimental-vm-modules",
                "--no-warnings", "--max-old-space-size=192", "driver.mjs"};
    }
    return {require_program({"lua", "lua5.4", "lua5.5", "lua5.3"}, "Lua"), "driver.lua"};
}

// Every relative position of two boxes, so that each branch of the function is likely to run.
std::vector<engine::CollisionCase> make_probe_cases() {
    std::vector<engine::CollisionCase> cases;
    engine::for_each_pixel({-4, -4, 9, 9}, [&](engine::Point position) {
        cases.push_back({{0, 0, 3, 3}, {position.x, position.y, 2, 2}, false});
    });
    return cases;
}

// A call shows whole boxes, even if the function reads only one axis.
void add_fields_of_other_axis(Signature& signature) {
    constexpr std::array<std::array<std::string_view, 2>, 5> pairs{
        {{"x", "y"}, {"left", "top"}, {"w", "h"}, {"width", "height"}, {"right", "bottom"}}};
    for (const auto& [across, down] : pairs) {
        if (signature.has_any_field({across}) != signature.has_any_field({down})) {
            signature.fields.emplace_back(signature.has_any_field({across}) ? down : across);
        }
    }
}

class ScriptRunner : public Runner {
public:
    ScriptRunner(const SourceFile& file, const Outline& outline)
        : file_{file}, outline_{outline}, command_{get_interpreter_command(file.language)} {
        sandbox_.write_file(command_.back(), get_driver_text(command_.back()));
        // PICO-8 has more syntax than is translated, so only the statements that run are checked.
        sandbox_.write_file("source", file.is_pico8 ? "" : file.text);
    }

    void check_syntax() override { run_driver("numbers", "", {}); }

    BoxParameters inspect_box_parameters(const Function& function) override {
        const DriverResults results = run_driver("probe", function.expression, make_probe_cases());
        Signature signature{results.reads_keys ? ArgumentForm::mapping : ArgumentForm::object};
        for (const std::string& name : results.fields_read) {
            const bool is_known =
                find_box_field(name) != nullptr && name == engine::to_lower_case(name);
            (is_known ? signature.fields : signature.unknown_fields).push_back(name);
        }
        add_fields_of_other_axis(signature);
        std::ranges::sort(signature.fields, {}, find_box_field);
        std::ranges::sort(signature.unknown_fields);
        if (signature.fields.empty()) {
            signature.form = ArgumentForm::sequence;
        }
        const bool reads_other_shape =
            !signature.unknown_fields.empty() && !signature.has_size_field();
        return {signature, results.call_error.empty() && !reads_other_shape};
    }

    DriverResults run_cases(const Function& function, const Signature& signature,
                            Cases cases) override {
        return run_driver(form_names[std::to_underlying(signature.form)], function.expression,
                          cases);
    }

private:
    DriverResults run_driver(std::string_view form, const std::string& expression, Cases cases) {
        const auto dependencies =
            find_dependencies(outline_, collect_words(tokenize(expression, file_.language)));
        std::string statements;
        for (const Declaration& declaration : outline_.declarations) {
            // A name inside an interpolated string is not among the references, so only members
            // are filtered here. The driver decides about the others.
            if (!declaration.names.empty() &&
                (declaration.member.empty() || dependencies.contains(&declaration))) {
                const std::vector<std::string> names(declaration.names.begin(),
                                                     declaration.names.end());
                statements +=
                    engine::concat(join_strings(names, " "), '\0', declaration.tokens[0].line, '\0',
                                   declaration.code, '\0');
            }
        }
        sandbox_.write_file("statements", statements);
        std::vector<std::string> arguments = command_;
        arguments.insert(arguments.end(), {std::string{form}, expression, file_.path});
        const bool is_node = file_.language == Language::javascript;
        return sandbox_.run_driver(arguments, cases, is_node ? node_code_range_bytes : 0);
    }

    const SourceFile& file_;
    const Outline& outline_;
    std::vector<std::string> command_;
    Sandbox sandbox_;
};

}  // namespace

std::unique_ptr<Runner> make_script_runner(const SourceFile& file, const Outline& outline) {
    return std::make_unique<ScriptRunner>(file, outline);
}

}  // namespace hitbox_check
