// A game's res/ directory, checked and converted to the text that engine::Resources holds.
#pragma once

#include <vector>

#include "engine/devtools/project.hpp"

namespace engine {

struct PackedResource {
    std::string name;
    std::string path;  // "res/sounds/splash.txt"
    std::string text;
};

using ResourcePack = std::vector<PackedResource>;

// Whether this is the name of a hidden file, or of an editor's backup or temporary file.
bool is_ignored_file_name(std::string_view name);

// Throws an error that names the file, and the line if it is text.
ResourcePack load_resource_pack(const GameProject& project);

// C++ that defines sdk::resources and sdk::game_names.
std::string generate_resource_source(const GameProject& project, const ResourcePack& pack);

}  // namespace engine
