// A cartridge's art, sounds and levels: the files of one directory, which the build embeds.
#pragma once

#include <span>
#include <string_view>

#include "engine/core/sheet.hpp"

namespace engine {

struct Resource {
    std::string_view name;  // relative to the directory, with no extension: "sounds/splash"
    std::string_view path;  // for error messages: "res/sounds/splash.txt"
    std::string_view text;
};

// A string that records where it was written, so that a mistyped name is reported with its line.
// Not std::source_location, which would also store every caller's signature in the web page.
struct ResourceName {
    constexpr ResourceName(const char* name = "", const char* source_file = __builtin_FILE(),
                           int source_line = __builtin_LINE())
        : text{name}, file{source_file}, line{source_line} {}

    const char* text;
    const char* file;
    int line;
};

// Every function but find throws a std::runtime_error that names the file, the line and the cause.
struct Resources {
    std::span<const Resource> files{};

    // Null if there is no such resource.
    const Resource* find(std::string_view name) const;
    const Resource& get(ResourceName name) const;

    // Parses the pixel art on every call.
    Canvas load_art(ResourceName name) const;

    // These parse it once. The result lives as long as the program.
    const Sheet& get_sheet(ResourceName name, Size cell_size = {8, 8}) const;
    const Sprite& get_sprite(ResourceName name) const;  // the whole picture
    // One cell, counted from 0 along each row of the sheet.
    const Sprite& get_sprite(ResourceName name, int index, Size cell_size = {8, 8}) const;
};

inline constexpr Resources no_resources{};

}  // namespace engine
