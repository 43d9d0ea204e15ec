#pragma once

#include <string_view>

namespace hitbox_check {

// The text of a file in drivers/, which the build embeds.
std::string_view get_driver_text(std::string_view file_name);

}  // namespace hitbox_check
