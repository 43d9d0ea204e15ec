#include "tools/hitbox-check/run/native_call.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "tools/hitbox-check/drivers.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

// For a parameter whose type is deduced.
constexpr std::string_view generic_box_type = "HitboxCheckBox";

struct NativeParameter {
    std::string type_name;  // with no qualifier, * or &
    Names type_words;
    std::string_view name;
    bool is_pointer;
    bool is_array;
    bool is_deduced;
};

bool is_type_parameter(const Function& function, std::string_view name) {
    const Tokens head = function.specifiers;
    const Tokens list = head.first(has_token(head, "template") ? find_token(head, ">") : 0);
    for (std::size_t index = 1; index < list.size(); ++index) {
        if (list[index].text == name && is_word_at(list, index - 1)) {
            return true;
        }
    }
    return false;
}

NativeParameter parse_native_parameter(const Function& function, std::size_t index) {
    const Tokens whole = function.parameters[index];
    const Tokens tokens = whole.first(std::min(find_token(whole, "="), find_token(whole, "[")));
    const bool has_name = tokens.size() > 1 && is_word_at(tokens, tokens.size() - 1);
    const Tokens type = tokens.first(tokens.size() - (has_name ? 1 : 0));
    NativeParameter parameter{"",
                              collect_words(type),
                              has_name ? tokens.back().text : "",
                              has_token(type, "*"),
                              has_token(whole, "["),
                              has_token(type, "auto")};
    bool follows_word = false;
    for (const Token& token : type) {
        if (!is_one_of(token.text, {"const", "volatile", "register", "restrict", "*", "&", "&&"})) {
            const bool is_word = token.kind == TokenKind::word;
            const bool is_generic = is_word && is_type_parameter(function, token.text);
            parameter.type_name.append(follows_word && is_word ? " " : "")
                .append(is_generic ? "int" : token.text);  // Rect<T> is tested as Rect<int>
            parameter.is_deduced = parameter.is_deduced || (is_generic && !has_token(type, "<"));
            follows_word = is_word;
        }
    }
    return parameter;
}

struct NativeType {
    std::vector<std::string> fields;
    bool is_struct = false;
    bool is_container = false;
    bool has_constructor = false;
    std::set<std::string_view> visited_names;
};

// Follows aliases and base classes.
void resolve_native_type(const Outline& outline, const Names& words, NativeType& type) {
    for (const std::string_view word : words) {
        type.is_container = type.is_container || is_one_of(word, {"array", "vector", "tuple"});
        if (!type.visited_names.insert(word).second) {
            continue;
        }
        for (const Declaration& declaration : outline.declarations) {
            const Tokens tokens = declaration.tokens;
            if (!std::ranges::contains(declaration.names, word)) {
                continue;
            }
            type.is_struct = type.is_struct || !declaration.fields.empty();
            type.has_constructor = type.has_constructor || declaration.member == word;
            for (const std::string_view field : declaration.fields) {
                if (find_box_field(field) != nullptr &&
                    !std::ranges::contains(type.fields, field)) {
                    type.fields.emplace_back(field);
                }
            }
            if (declaration.fields.empty() && declaration.member.empty() &&
                is_one_of(get_text_at(tokens, 0), {"typedef", "using", "struct", "class"})) {
                type.is_container = type.is_container || has_token(tokens, "[");
                resolve_native_type(outline, declaration.references, type);
            }
        }
    }
}

// A template takes an array if it indexes or unpacks its parameter, and otherwise a struct.
NativeType deduce_native_type(const Function& function, std::string_view parameter_name) {
    NativeType type;
    for (std::size_t index = 0; index < function.body.size(); ++index) {
        const std::string_view field = get_text_at(function.body, index + 2);
        if (function.body[index].text == parameter_name &&
            is_one_of(get_text_at(function.body, index + 1), {".", "->"}) &&
            find_box_field(field) != nullptr && !std::ranges::contains(type.fields, field)) {
            type.fields.emplace_back(field);
        }
    }
    std::ranges::sort(type.fields, {}, find_box_field);
    type.is_struct = !type.fields.empty();
    return type;
}

std::string format_value_expression(int box_index, int value_index) {
    return concat("values[", 4 * box_index + value_index, ']');
}

std::string generate_box_variable(Language language, const Signature& signature, int box_index) {
    const std::string& type = signature.type_names[box_index];
    const std::string variable = concat("hitbox_check_", box_index);
    if (signature.form == ArgumentForm::sequence) {
        std::vector<std::string> values;
        for (const int index : {0, 1, 2, 3}) {
            values.push_back(format_value_expression(box_index, index));
        }
        return concat(type, ' ', variable, signature.is_raw_array ? "[]" : "", " = {",
                      join_strings(values, ", "), "};\n");
    }
    std::string code = language == Language::c
                           ? concat(type, ' ', variable, " = {0};\n")
                           : concat("HitboxCheckStorage<", type, "> storage_", box_index,
                                    ";\nauto& ", variable, " = storage_", box_index, ".get();\n");
    for (const std::string& name : signature.fields) {
        const BoxField& field = *find_box_field(name);
        code += concat(variable, '.', name, " = ", format_value_expression(box_index, field.index));
        code += field.added_index < 0
                    ? ";\n"
                    : concat(" + ", format_value_expression(box_index, field.added_index), ";\n");
    }
    return code;
}

}  // namespace

Runner::BoxParameters inspect_native_parameters(const Outline& outline, const Function& function) {
    Signature signature{ArgumentForm::object};
    bool is_supported = true;
    for (const int index : {1, 0}) {
        const NativeParameter parameter = parse_native_parameter(function, index);
        NativeType type;
        if (parameter.is_deduced) {
            type = deduce_native_type(function, parameter.name);
        } else {
            resolve_native_type(outline, parameter.type_words, type);
        }
        signature.form = type.is_struct ? ArgumentForm::object : ArgumentForm::sequence;
        signature.fields = type.fields;
        signature.has_constructor = type.has_constructor;
        signature.is_raw_array =
            !type.is_struct && !type.is_container &&
            (parameter.is_pointer || parameter.is_array || parameter.is_deduced);
        signature.is_pointer[index] = parameter.is_pointer && !signature.is_raw_array;
        const std::string_view deduced_name = type.is_struct ? generic_box_type : "int";
        signature.type_names[index] = parameter.is_deduced ? deduced_name : parameter.type_name;
        is_supported =
            is_supported && parameter.type_name != "char" &&
            (type.is_struct ? signature.has_any_field({"x", "left"}) && signature.has_size_field()
                            : type.is_container || signature.is_raw_array);
    }
    return {signature, is_supported};
}

std::string generate_native_call(Language language, const Function& function,
                                 const Signature& signature) {
    std::string variables;
    std::vector<std::string> arguments;
    for (const int box_index : {0, 1}) {
        if (signature.form >= ArgumentForm::sequence) {
            variables += generate_box_variable(language, signature, box_index);
            arguments.push_back(
                concat(signature.is_pointer[box_index] ? "&" : "", "hitbox_check_", box_index));
            continue;
        }
        for (int index = 0; index < (signature.form == ArgumentForm::squares ? 3 : 4); ++index) {
            const NativeParameter parameter = parse_native_parameter(function, arguments.size());
            arguments.push_back(concat("hitbox_check_", arguments.size()));
            variables +=
                concat(parameter.is_deduced ? "int" : parameter.type_name, ' ', arguments.back(),
                       " = ", format_value_expression(box_index, index), ";\n");
        }
    }
    const std::string call = concat(function.expression, '(', join_strings(arguments, ", "), ')');
    const std::string head = "double hitbox_check_call(const signed char* values)";
    if (language == Language::c) {
        return concat(head, " {\n", variables, "return ", call, ";\n}\n");
    }
    // The call is made inside the function's namespaces, where its parameters' types are visible.
    std::string code = concat(get_driver_text("support.hpp"), "extern \"C\" ", head, ";\n");
    for (const std::string_view name : function.namespaces) {
        code += concat("namespace ", name, " {\n");
    }
    const std::string object =
        function.class_name.empty()
            ? ""
            : concat("HitboxCheckStorage<", function.class_name, ">{}.get().");
    return concat(code, "extern \"C\" ", head, " {\n", variables, "return hitbox_check_convert(",
                  object, call, ");\n}\n", std::string(function.namespaces.size(), '}'), '\n');
}

}  // namespace hitbox_check
