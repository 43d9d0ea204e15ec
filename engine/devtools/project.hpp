// A learner's game directory, and the files that Candy Hunt supplies to build it.
#pragma once

#include <filesystem>
#include <string>

namespace engine {

struct GameProject {
    std::filesystem::path directory;  // absolute
    std::string id;
    std::string default_title;
};

// Takes the names from `directory`, which need not exist.
GameProject make_project(const std::filesystem::path& directory);

// The same, but throws if `directory` has no game.cpp.
GameProject open_project(const std::filesystem::path& directory);

// Copies the starter game. Throws if `directory` has any entry that is not hidden.
void create_project(const std::filesystem::path& directory);

// The root of the engine's sources: share/candy-hunt of an installed copy, or else the checkout.
std::filesystem::path find_sdk_directory();

}  // namespace engine
