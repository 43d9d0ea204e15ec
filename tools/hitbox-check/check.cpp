#include "tools/hitbox-check/check.hpp"

#include <algorithm>
#include <ranges>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/candidates.hpp"
#include "tools/hitbox-check/run/runner.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

constexpr std::size_t max_inspected_candidates = 12;
constexpr std::string_view supported_signatures =
    "six numbers (two squares), eight numbers, or two sequences or objects of x, y, width and "
    "height";

struct Candidate {
    const Function* function;
    int argument_count;
    Signature signature;
    bool is_supported = true;
};

Cases get_cases(engine::CaseShapes shapes) {
    static const auto rectangles = engine::make_collision_cases(engine::CaseShapes::rectangles);
    if (shapes == engine::CaseShapes::rectangles) {
        return rectangles;
    }
    static const auto squares = engine::make_collision_cases(engine::CaseShapes::squares);
    return squares;
}

Outline parse_outline(std::vector<Token>& tokens, Language language) {
    match_groups(tokens, language);
    switch (language) {
        case Language::python: return parse_python(tokens);
        case Language::javascript: return parse_javascript(tokens);
        case Language::lua: return parse_lua(tokens);
        default: return parse_c(tokens);
    }
}

// The file's own functions. A later definition replaces an earlier one, unless it is an overload.
std::vector<const Function*> list_functions(const SourceFile& file, const Outline& outline) {
    std::vector<const Function*> functions;
    std::set<std::string> keys;
    for (const Function& function : std::views::reverse(outline.functions)) {
        const bool is_native = file.language >= Language::c;
        std::string key = concat(function.class_name, ' ', function.expression);
        for (const Tokens parameter : is_native ? function.parameters : std::vector<Tokens>{}) {
            key += get_source_text(parameter);
        }
        const bool is_in_header =
            is_native && !file.line_origins[function.line - 1].starts_with("line ");
        if (!is_in_header && keys.insert(key).second) {
            functions.push_back(&function);
        }
    }
    std::ranges::reverse(functions);
    return functions;
}

std::string list_function_names(const std::vector<const Function*>& functions) {
    std::vector<std::string> names;
    for (const Function* const function : functions | std::views::take(20)) {
        const bool is_name_shared =
            std::ranges::count(functions, function->name, &Function::name) > 1;
        names.emplace_back(is_name_shared ? function->expression : function->name);
    }
    return join_strings(names, ", ") + (functions.size() > names.size() ? ", ..." : "");
}

std::string explain_no_candidate(const std::vector<const Function*>& functions,
                                 const std::vector<const Function*>& matches,
                                 const std::string& requested_name) {
    if (!matches.empty()) {
        return concat("unsupported signature: ", list_function_names(matches), " must take ",
                      supported_signatures);
    }
    const std::string cause = requested_name.empty()
                                  ? "no top-level function has a collision-like name"
                                  : "no top-level function is named " + requested_name;
    return functions.empty()
               ? cause
               : concat(cause, ". Use --function with one of: ", list_function_names(functions));
}

// Removes the candidates for which `predicate` holds, unless that is all of them.
void narrow_candidates(std::vector<Candidate>& candidates, auto predicate) {
    if (!std::ranges::all_of(candidates, predicate)) {
        std::erase_if(candidates, predicate);
    }
}

void inspect_candidates(std::vector<Candidate>& candidates, Runner& runner) {
    for (Candidate& candidate : candidates | std::views::take(max_inspected_candidates)) {
        try {
            if (candidate.argument_count == 2) {
                auto [signature, is_supported] = runner.inspect_box_parameters(*candidate.function);
                candidate.signature = std::move(signature);
                candidate.is_supported = is_supported;
            }
        } catch (const CheckError&) {
            // It stays a candidate, so a broken function is never passed over for a working one.
            if (candidates.size() == 1) {
                throw;
            }
        }
    }
}

// Sets result.function_name as soon as it is known, so that an error can name the function.
Candidate choose_function(const SourceFile& file, const Outline& outline, Runner& runner,
                          const std::string& requested_name, FileResult& result) {
    const std::vector<const Function*> functions = list_functions(file, outline);
    std::vector<const Function*> matches;
    std::vector<Candidate> candidates;
    for (const Function* const function : functions) {
        if (requested_name.empty()
                ? has_collision_like_name(*function)
                : is_one_of(requested_name, {function->name, function->expression})) {
            matches.push_back(function);
            if (const int count = choose_argument_count(*function, file.language); count > 0) {
                candidates.push_back({function,
                                      count,
                                      {count == 6 ? ArgumentForm::squares : ArgumentForm::numbers,
                                       match_number_parameters(*function, file.language, count)}});
            }
        }
    }
    if (candidates.empty()) {
        runner.check_syntax();
        throw CheckError{explain_no_candidate(functions, matches, requested_name)};
    }
    narrow_candidates(candidates,
                      [&](const Candidate& c) { return c.function->expression != requested_name; });
    narrow_candidates(candidates,
                      [](const Candidate& c) { return is_unlikely_box_test(*c.function); });
    result.function_name = candidates.size() == 1 ? candidates[0].function->name : "";
    inspect_candidates(candidates, runner);
    narrow_candidates(candidates, [](const Candidate& c) { return !c.is_supported; });

    // Overloads share a name, so --function takes the first that is supported.
    if (candidates.size() > 1 && (requested_name.empty() || file.language < Language::c)) {
        runner.check_syntax();
        matches.assign_range(std::views::transform(candidates, &Candidate::function));
        throw CheckError{concat("ambiguous: the candidates are ", list_function_names(matches),
                                ". Choose one with --function")};
    }
    const Candidate& chosen = candidates[0];
    const Signature& signature = chosen.signature;
    result.function_name = chosen.function->name;
    if (!chosen.is_supported &&
        (file.language >= Language::c ||
         (!signature.unknown_fields.empty() && !signature.has_size_field()))) {
        runner.check_syntax();
        throw CheckError{
            concat(explain_no_candidate(functions, {chosen.function}, requested_name),
                   signature.unknown_fields.empty()
                       ? concat(", but it takes ", signature.type_names[0],
                                ", for which no such fields are declared")
                       : ", but it reads " + join_strings(signature.unknown_fields, ", "))};
    }
    return chosen;
}

void test_source_file(const std::string& requested_name, FileResult& result) {
    const SourceFile file = load_source_file(result.path);
    result.language = file.language;
    const auto make_runner = file.language >= Language::c ? make_native_runner : make_script_runner;
    std::vector<Token> tokens = tokenize(file.text, file.language);
    Outline outline;
    try {
        outline = parse_outline(tokens, file.language);
    } catch (const CheckError&) {
        make_runner(file, outline)->check_syntax();  // The interpreter's message is more exact.
        throw;
    }
    const std::unique_ptr<Runner> runner = make_runner(file, outline);
    const Candidate chosen = choose_function(file, outline, *runner, requested_name, result);
    const Cases cases = get_cases(chosen.signature.get_shapes());
    const auto arguments =
        std::ranges::to<std::vector>(std::views::transform(cases, [&](const auto& test_case) {
            return arrange_numbers(chosen.signature, test_case);
        }));
    const DriverResults results = runner->run_cases(*chosen.function, chosen.signature, arguments);

    result.case_count = cases.size();
    result.error = results.call_error;
    std::size_t index = results.answers.size();
    if (result.error.empty()) {
        result.counterexample = engine::find_counterexample(cases, results.answers);
        if (!result.counterexample) {
            return;
        }
        index = result.counterexample->index;
        result.returned_value = results.returned_values[index];
        result.is_never_hit = !std::ranges::contains(results.answers, true);
        result.unknown_fields = chosen.signature.unknown_fields;
    }
    std::string expression;
    for (const std::string_view name : chosen.function->namespaces) {
        expression += concat(name, "::");
    }
    result.call = format_call(file.language, expression + chosen.function->expression,
                              chosen.signature, arguments[index].a, arguments[index].b);
}

}  // namespace

FileResult check_file(const std::string& path, const std::string& function_name) {
    FileResult result{path};
    try {
        test_source_file(function_name, result);
    } catch (const std::exception& error) {
        result.error = error.what();
        if (result.error.starts_with(path + ": ")) {
            result.error.erase(0, path.size() + 2);
        }
    }
    return result;
}

}  // namespace hitbox_check
