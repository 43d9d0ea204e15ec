#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "engine/desktop/output_file.hpp"

namespace test {

fs::path TemporaryDirectory::write(const fs::path& name, std::string_view bytes) const {
    engine::write_file(*this / name, bytes);
    return *this / name;
}

std::string read_contents(const fs::path& path) {
    return engine::read_file(path, 1 << 30);
}

std::vector<std::string> split_text(std::string_view text, char separator) {
    std::istringstream stream{std::string{text}};
    std::vector<std::string> parts;
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

std::vector<fs::path> list_files(const fs::path& directory) {
    std::error_code absent;
    std::vector<fs::path> files{fs::directory_iterator{directory, absent}, {}};
    std::ranges::sort(files);
    return files;
}

std::optional<fs::path> find_shared_file(const fs::path& name) {
    const fs::path directory = source_directory.parent_path() / "shared";
    if (!fs::exists(directory / "RULES.md")) {
        std::puts("SKIPPED: this test needs the ../shared directory");
        return std::nullopt;
    }
    return directory / name;
}

}  // namespace test
