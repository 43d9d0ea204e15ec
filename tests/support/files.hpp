#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/desktop/temporary_directory.hpp"

namespace test {

namespace fs = std::filesystem;

inline const fs::path source_directory = SOURCE_DIRECTORY;

class TemporaryDirectory : public engine::TemporaryDirectory {
public:
    fs::path operator/(const fs::path& name) const { return get_path() / name; }
    // Returns the path of the new file.
    fs::path write(const fs::path& name, std::string_view bytes) const;
};

std::string read_contents(const fs::path& path);

// A final `separator` yields no empty part.
std::vector<std::string> split_text(std::string_view text, char separator);

// Sorted. Empty if there is no such directory.
std::vector<fs::path> list_files(const fs::path& directory);

// A file of the optional ../shared directory. If it is absent, the test should return: CTest then
// shows it as skipped.
std::optional<fs::path> find_shared_file(const fs::path& name);

}  // namespace test
