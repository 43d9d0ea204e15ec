// What a function's name and parameter list say about whether it is the one to test.
#pragma once

#include "tools/hitbox-check/signature.hpp"
#include "tools/hitbox-check/source/outline.hpp"

namespace hitbox_check {

// 2, 6 or 8; or 0 if the function can be called with none of those.
int choose_argument_count(const Function& function, Language language);

// The meaning of each of six or eight parameters, as in `(x1, x2, y1, y2, size1, size2)`. Empty
// unless the names give every value of both boxes exactly once.
std::vector<NumberParameter> match_number_parameters(const Function& function, Language language,
                                                     int argument_count);

bool has_collision_like_name(const Function& function);

// Whether it returns nothing, or its name is about another shape or another job, as in
// circles_overlap and draw_hitbox. Such a function is tested only if there is no other.
bool is_unlikely_box_test(const Function& function);

}  // namespace hitbox_check
