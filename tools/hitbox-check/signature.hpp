// How a function takes its two boxes.
#pragma once

#include <array>
#include <string>

#include "engine/audit/collision_cases.hpp"
#include "tools/hitbox-check/source/tokens.hpp"

namespace hitbox_check {

enum class ArgumentForm { squares, numbers, sequence, object, mapping };

// A field's value is the sum of one or two of x, y, w and h.
struct BoxField {
    std::string_view name;
    int index;
    int added_index = -1;

    int get_value(engine::Rect box) const;
};

// In any letter case. Null if a box has no such field.
const BoxField* find_box_field(std::string_view name);

struct NumberParameter {
    int box_index;
    const BoxField* field;
};

struct Signature {
    ArgumentForm form;
    std::vector<NumberParameter> numbers{};     // if empty, each box is x, y and size in turn
    std::vector<std::string> fields{};          // of an object or a mapping
    std::vector<std::string> unknown_fields{};  // those that it reads, but no box has

    // For C and C++.
    std::array<std::string, 2> type_names{};
    std::array<bool, 2> is_pointer{};
    bool is_raw_array = false;
    bool has_constructor = false;

    bool has_any_field(std::initializer_list<std::string_view> names) const;
    bool has_size_field() const;
    engine::CaseShapes get_shapes() const;
};

// Drivers pass a case's numbers in order. Returns the case whose numbers are in `signature`'s
// order.
engine::CollisionCase arrange_numbers(const Signature& signature, engine::CollisionCase test_case);

// Source code that calls `expression` with the case's boxes. Any lines of set-up come first.
std::vector<std::string> format_call(Language language, std::string_view expression,
                                     const Signature& signature, engine::Rect a, engine::Rect b);

std::string join_strings(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace hitbox_check
