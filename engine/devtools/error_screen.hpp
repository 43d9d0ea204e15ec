#pragma once

#include <filesystem>
#include <string_view>

#include "engine/core/canvas.hpp"

namespace engine {

struct ErrorText {
    std::string_view heading;
    std::string_view diagnostics;  // a compiler's output, or any other message
    std::string_view footer;
};

// Dims the canvas, and draws a panel with the first error in `text`, and paths relative to
// `game_directory`.
void draw_error_screen(Canvas& canvas, ErrorText text, const std::filesystem::path& game_directory);

}  // namespace engine
