#pragma once

#include <string>

#include "engine/core/collision.hpp"
#include "engine/core/text.hpp"

namespace test {

inline std::string format_shape(engine::Rect box) {
    return engine::concat("Rect{", box.x, ", ", box.y, ", ", box.w, ", ", box.h, '}');
}

inline std::string format_shape(engine::Circle circle) {
    return engine::concat("Circle{", circle.x, ", ", circle.y, ", ", circle.r, '}');
}

// Keeps the first failing pair of an exhaustive test. Check that `description` is empty.
struct FirstCounterexample {
    template <class First, class Second>
    void compare_answers(First a, Second b, bool answer, bool expected) {
        if (answer != expected && description.empty()) {
            description = engine::concat("is_hit(", format_shape(a), ", ", format_shape(b),
                                         ") must be ", expected ? "true" : "false");
        }
    }

    std::string description;
};

}  // namespace test
