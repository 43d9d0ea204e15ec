#pragma once

#include <string>

#include "tools/hitbox-check/source/tokens.hpp"

namespace hitbox_check {

struct SourceFile {
    std::string path;  // absolute
    Language language;

    // With \n line ends and no byte-order mark. C and C++ have their local headers inserted, and
    // PICO-8's shorthand is rewritten as standard Lua.
    std::string text;
    bool is_pico8 = false;

    // For C and C++: where each line of `text` came from, such as "line 3" or "rect.h line 3".
    std::vector<std::string> line_origins{};
    std::vector<std::string> system_headers{};  // the included headers that are not beside it
    int library_line_count = 0;                 // `text` starts with drivers/library_types.h
};

// The extension gives the language. Throws if it gives none, or if the file cannot be read.
SourceFile load_source_file(const std::string& path);

}  // namespace hitbox_check
