#include "tools/hitbox-check/signature.hpp"

#include <algorithm>
#include <span>

#include "engine/core/text.hpp"

namespace hitbox_check {
namespace {

using engine::concat;

constexpr std::array<BoxField, 11> box_fields{{{"x", 0},
                                               {"y", 1},
                                               {"left", 0},
                                               {"top", 1},
                                               {"w", 2},
                                               {"h", 3},
                                               {"width", 2},
                                               {"height", 3},
                                               {"size", 2},
                                               {"right", 0, 2},
                                               {"bottom", 1, 3}}};

std::string format_field_prefix(Language language, const Signature& signature,
                                const std::string& name) {
    switch (language) {
        case Language::python:
            return signature.form == ArgumentForm::mapping ? concat('"', name, "\": ") : name + '=';
        case Language::javascript: return name + ": ";
        case Language::lua: return name + " = ";
        default: return signature.has_constructor ? "" : concat('.', name, " = ");
    }
}

// The box's values, separated by commas.
std::string format_box_values(Language language, const Signature& signature, engine::Rect box) {
    std::vector<std::string> parts;
    for (const std::string& name : signature.fields) {
        const int value = find_box_field(name)->get_value(box);
        parts.push_back(concat(format_field_prefix(language, signature, name), value));
    }
    if (signature.form < ArgumentForm::object) {
        return concat(box.x, ", ", box.y, ", ", box.w,
                      signature.form == ArgumentForm::squares ? "" : concat(", ", box.h));
    }
    return join_strings(parts, ", ");
}

std::pair<std::string_view, std::string_view> get_box_delimiters(Language language,
                                                                 ArgumentForm form) {
    if (form < ArgumentForm::sequence) {
        return {"", ""};
    }
    if (language == Language::python && form == ArgumentForm::object) {
        return {"SimpleNamespace(", ")"};
    }
    if ((language == Language::python || language == Language::javascript) &&
        form == ArgumentForm::sequence) {
        return {"[", "]"};
    }
    return {"{", "}"};
}

}  // namespace

int BoxField::get_value(engine::Rect box) const {
    const std::array values{box.x, box.y, box.w, box.h};
    return values[index] + (added_index < 0 ? 0 : values[added_index]);
}

const BoxField* find_box_field(std::string_view name) {
    const auto* const field =
        std::ranges::find(box_fields, engine::to_lower_case(name), &BoxField::name);
    return field == box_fields.end() ? nullptr : field;
}

bool Signature::has_any_field(std::initializer_list<std::string_view> names) const {
    return std::ranges::any_of(fields, [names](const std::string& field) {
        return is_one_of(engine::to_lower_case(field), names);
    });
}

bool Signature::has_size_field() const {
    return has_any_field({"w", "h", "width", "height", "size", "right", "bottom"});
}

engine::CaseShapes Signature::get_shapes() const {
    const bool has_only_size = has_any_field({"size"}) && !has_any_field({"h", "height", "bottom"});
    return form == ArgumentForm::squares || has_only_size ? engine::CaseShapes::squares
                                                          : engine::CaseShapes::rectangles;
}

engine::CollisionCase arrange_numbers(const Signature& signature, engine::CollisionCase test_case) {
    const auto make_box = [&](std::span<const NumberParameter> numbers) {
        const auto get_value = [&](const NumberParameter& number) {
            return number.field->get_value(number.box_index == 0 ? test_case.a : test_case.b);
        };
        return engine::Rect{get_value(numbers[0]), get_value(numbers[1]), get_value(numbers[2]),
                            get_value(numbers.back())};
    };
    const std::span numbers{signature.numbers};
    return numbers.empty() ? test_case
                           : engine::CollisionCase{make_box(numbers.first(numbers.size() / 2)),
                                                   make_box(numbers.last(numbers.size() / 2)),
                                                   test_case.is_hit_expected};
}

std::vector<std::string> format_call(Language language, std::string_view expression,
                                     const Signature& signature, engine::Rect a, engine::Rect b) {
    std::vector<std::string> lines;
    if (language == Language::python && signature.form == ArgumentForm::object) {
        lines.emplace_back("from types import SimpleNamespace");
    }
    const auto [open, close] = get_box_delimiters(language, signature.form);
    std::vector<std::string> arguments;
    for (const int index : {0, 1}) {
        std::string argument =
            concat(open, format_box_values(language, signature, index == 0 ? a : b), close);
        if (language >= Language::c && signature.form >= ArgumentForm::sequence) {
            const char variable = index == 0 ? 'a' : 'b';
            lines.push_back(concat(signature.type_names[index], ' ', variable,
                                   signature.is_raw_array ? "[] = " : " = ", argument, ';'));
            argument = concat(signature.is_pointer[index] ? "&" : "", variable);
        }
        arguments.push_back(argument);
    }
    lines.push_back(concat(expression, '(', join_strings(arguments, ", "), ')'));
    return lines;
}

std::string join_strings(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

}  // namespace hitbox_check
