// What every reader shares. Writing files is in engine/desktop/output_file.hpp.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace engine {

// Reads "file: cause" or "file:line: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& path, std::string_view cause);
    FileError(const std::filesystem::path& path, int line, std::string_view cause);
};

// Throws a FileError if the file cannot be read, or is longer than `max_bytes`, a whole number of
// MiB.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// The same, except that a missing file is empty.
std::string read_optional_file(const std::filesystem::path& path, std::size_t max_bytes);

// Throws a FileError that says to save the file as UTF-8 if `text` is UTF-16 or UTF-32. Every
// reader of a text format calls it.
void reject_wide_encoding(std::string_view text, const std::filesystem::path& path);

}  // namespace engine
