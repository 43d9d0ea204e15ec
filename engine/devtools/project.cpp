#include "engine/devtools/project.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/desktop/output_file.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_sdk_file_bytes = 1 << 20;

std::string make_game_id(std::string_view directory_name) {
    std::string id;
    for (const char character : to_lower_case(directory_name)) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            id += character;
        } else if (!id.ends_with('-')) {
            id += '-';
        }
    }
    return id.empty() || id == "-" ? "game" : id;
}

// The font has glyphs only for printable ASCII, so any other name is replaced by the id.
std::string make_default_title(std::string name, const std::string& id) {
    const auto is_printable = [](char character) { return character >= ' ' && character <= '~'; };
    name = id != "game" && std::ranges::all_of(name, is_printable) ? name : id;
    std::ranges::replace_if(
        name, [](char character) { return character == '-' || character == '_'; }, ' ');
    std::string title;
    for (const std::string_view word : split_words(name)) {
        title += concat(title.empty() ? "" : " ", capitalise_text(word));
    }
    return title;
}

}  // namespace

GameProject make_project(const fs::path& directory) {
    fs::path path = absolute(directory);
    // Only the file system can resolve "link/..". A symlink at the end keeps its own name.
    path = std::ranges::contains(path, "..") ? weakly_canonical(path) : path.lexically_normal();
    path = path.has_filename() ? path : path.parent_path();
    const std::string id = make_game_id(path.filename().string());
    return {path, id, make_default_title(path.filename(), id)};
}

GameProject open_project(const fs::path& directory) {
    if (std::error_code ignored; !is_regular_file(directory / "game.cpp", ignored)) {
        throw FileError{directory,
                        "this is not a directory with a game.cpp; `candy-hunt new DIR` "
                        "creates one"};
    }
    return make_project(directory);
}

void create_project(const fs::path& directory) {
    const fs::path target = make_project(directory).directory;
    if (exists(symlink_status(target))) {
        if (!is_directory(target)) {
            throw FileError{directory, "it exists, and is not a directory"};
        }
        for (const fs::path& entry : fs::directory_iterator{target}) {
            if (!entry.filename().string().starts_with('.')) {
                throw FileError{directory, "it exists and is not empty, so nothing was written"};
            }
        }
    }
    const fs::path starter = find_sdk_directory() / "engine/sdk/starter";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{starter}) {
        if (entry.is_regular_file()) {
            write_file(target / entry.path().lexically_relative(starter),
                       read_file(entry, max_sdk_file_bytes));
        }
    }
}

fs::path find_sdk_directory() {
    const fs::path program_directory = fs::read_symlink("/proc/self/exe").parent_path();
    // CMake writes this file beside the programs of a build directory.
    const std::string checkout =
        read_optional_file(program_directory / "source-directory.txt", max_sdk_file_bytes);
    const fs::path sdk = checkout.empty()
                             ? (program_directory / CANDY_HUNT_SDK_FROM_PROGRAM).lexically_normal()
                             : fs::path{checkout};
    if (!exists(sdk / "engine/sdk/candy_hunt.hpp")) {
        throw FileError{sdk, "the engine's sources are missing; install the whole package"};
    }
    return sdk;
}

}  // namespace engine
