#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "engine/formats/sprite_sheet.hpp"

namespace hitbox_audit {

inline constexpr std::string_view program_name = "hitbox-audit";

struct Arguments {
    std::optional<std::filesystem::path> sheet;  // the built-in art if there is none
    engine::SheetRequest request;
    bool csv = false;
    bool json = false;
    std::optional<std::filesystem::path> map;
    bool force = false;
};

// Nothing after --help or --version. Throws if the arguments are invalid.
std::optional<Arguments> parse_arguments(int argc, const char* const* argv);

}  // namespace hitbox_audit
