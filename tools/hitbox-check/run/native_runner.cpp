// C and C++. Only the declarations that the function refers to are compiled into the driver, so the
// file's own main() and its libraries are never needed.
#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/drivers.hpp"
#include "tools/hitbox-check/run/compiler.hpp"
#include "tools/hitbox-check/run/native_call.hpp"

namespace hitbox_check {
namespace {

constexpr int max_compile_attempts = 5;

class NativeRunner : public Runner {
public:
    NativeRunner(const SourceFile& file, Outline outline)
        : file_{file}, outline_{std::move(outline)} {
        remove_redeclared_library_types();
    }

    // Without a library's header, correct code would be a syntax error too. <bits/stdc++.h> takes
    // seconds to compile.
    void check_syntax() override {
        if (!std::ranges::all_of(file_.system_headers, is_standard_header) ||
            std::ranges::contains(file_.system_headers, "bits/stdc++.h")) {
            return;
        }
        Declarations all;
        for (const Declaration& declaration : outline_.declarations) {
            all.insert(&declaration);
        }
        const auto errors =
            compile_declarations(sandbox_, file_, all, {.includes_all_headers = true});
        if (!errors.empty() && errors[0].message.starts_with("expected")) {
            throw_root_cause(errors[0]);
        }
    }

    BoxParameters inspect_box_parameters(const Function& function) override {
        return inspect_native_parameters(outline_, function);
    }

    DriverResults run_cases(const Function& function, const Signature& signature,
                            Cases cases) override {
        check_syntax();
        build_executable(function, signature);
        return sandbox_.run_driver({sandbox_.get_path("executable")}, cases);
    }

private:
    void remove_redeclared_library_types() {
        const auto is_from_library = [this](const Declaration& declaration) {
            return !declaration.tokens.empty() &&
                   declaration.tokens[0].line <= file_.library_line_count;
        };
        std::set<std::string_view> own_names;
        for (const Declaration& declaration : outline_.declarations) {
            own_names.insert_range(is_from_library(declaration) ? Names{} : declaration.names);
        }
        own_names.erase("*");
        std::erase_if(outline_.declarations, [&](const Declaration& declaration) {
            return is_from_library(declaration) &&
                   std::ranges::any_of(declaration.names,
                                       [&](auto name) { return own_names.contains(name); });
        });
    }

    // A declaration that does not compile, such as a struct's texture, is left out of the next
    // attempt. If the function does need it, that attempt fails in the function itself.
    void build_executable(const Function& function, const Signature& signature) {
        Names roots{function.name, function.class_name};
        roots.append_range(signature.fields);
        Declarations kept = find_dependencies(outline_, roots);
        const std::string driver = generate_native_call(file_.language, function, signature)
                                       .append(get_driver_text("driver.c"));
        std::vector<CompilerError> errors = compile_declarations(sandbox_, file_, kept, {driver});
        for (int attempt = 1; !errors.empty(); ++attempt) {
            if (attempt == max_compile_attempts ||
                (attempt > 1 && !drop_failed_declarations(function, errors, kept))) {
                throw_root_cause(errors[0]);
            }
            errors = compile_declarations(
                sandbox_, file_, kept,
                {.driver = driver, .includes_all_headers = true, .uses_cpp23 = true});
        }
    }

    // Returns whether it dropped any.
    bool drop_failed_declarations(const Function& function,
                                  const std::vector<CompilerError>& errors, Declarations& kept) {
        const Declarations compiled = kept;
        for (const CompilerError& error : errors) {
            const Declaration* const failed = find_declaration_at(compiled, error);
            if (failed != nullptr &&
                failed->tokens[0].text.data() != function.body[0].text.data()) {
                kept.erase(failed);
                const Names members =
                    failed->member.empty() ? failed->fields : Names{failed->member};
                for (const std::string_view name : members.empty() ? failed->names : members) {
                    errors_by_dropped_name_.try_emplace(name, error);
                }
            }
        }
        // A library's max() must not take the place of the file's own broken one.
        for (const auto& [name, error] : errors_by_dropped_name_) {
            if (std::ranges::contains(collect_words(function.body), name) &&
                std::ranges::contains(outline_.functions, name, &Function::name) &&
                is_undeclared(kept, name)) {
                throw_root_cause(error);
            }
        }
        return kept.size() < compiled.size();
    }

    // The declaration that has the last token at or before the error.
    const Declaration* find_declaration_at(const Declarations& declarations,
                                           const CompilerError& error) const {
        const char* line_start = file_.text.data();
        for (int line = 1; line < error.line && line < std::ssize(file_.line_origins); ++line) {
            line_start = std::ranges::find(line_start, std::unreachable_sentinel, '\n') + 1;
        }
        std::pair<const char*, const Declaration*> last{file_.text.data(), nullptr};
        for (const Declaration* const declaration : declarations) {
            for (const Token& token : declaration->tokens) {
                if (token.text.data() - line_start < error.column &&
                    token.text.data() > last.first) {
                    last = {token.text.data(), declaration};
                }
            }
        }
        return last.second;
    }

    // If an error names a declaration that was dropped, that declaration's own error is the cause.
    [[noreturn]] void throw_root_cause(CompilerError error) const {
        auto unvisited = errors_by_dropped_name_;
        const auto is_named = [&error](const auto& entry) {
            return error.message.contains(engine::concat('\'', entry.first, '\''));
        };
        while (std::ranges::any_of(unvisited, is_named)) {
            error = unvisited.extract(std::ranges::find_if(unvisited, is_named)).mapped();
        }
        const bool is_located = error.line > 0 && error.line <= std::ssize(file_.line_origins);
        throw CheckError{engine::concat(is_located ? file_.line_origins[error.line - 1] + ": " : "",
                                        "compile error: ", error.message)};
    }

    const SourceFile& file_;
    Outline outline_;
    Sandbox sandbox_;
    std::map<std::string_view, CompilerError> errors_by_dropped_name_;
};

}  // namespace

std::unique_ptr<Runner> make_native_runner(const SourceFile& file, const Outline& outline) {
    return std::make_unique<NativeRunner>(file, outline);
}

}  // namespace hitbox_check
