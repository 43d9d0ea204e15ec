// Writing files so that no crash, full disk or second copy of the program loses data. Every
// failure is a FileError.
#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "engine/desktop/file_descriptor.hpp"
#include "engine/formats/files.hpp"

namespace engine {

[[noreturn]] void throw_write_error(const std::filesystem::path& path, int error_number = errno);

// A regular file is written under a temporary name and renamed in commit(), so `path` has the old
// contents or the new, never a part. Its mode and any symlink to it are kept, and missing
// directories are created. A stream is written directly, at its current position.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    void create_temporary_file();

    std::filesystem::path path_;
    std::filesystem::path target_path_;     // path_, with symlinks resolved
    std::filesystem::path temporary_path_;  // empty for a stream, and after commit()
    FileDescriptor descriptor_;
};

void write_file(const std::filesystem::path& path, std::string_view bytes);

// Replaces the contents with edit(contents), under a lock that other copies of the program respect.
// A missing file is empty. Nothing is written if `edit` throws or changes nothing.
void update_file(const std::filesystem::path& path, std::size_t max_bytes,
                 const std::function<std::string(const std::string&)>& edit);

// Removes the temporary files that a killed program left. OutputFile does so where it writes.
void remove_stale_temporary_files(const std::filesystem::path& directory);

// An absolute path with every symlink resolved, a dangling one too.
std::filesystem::path resolve_symlinks(const std::filesystem::path& path);

// Whether `path` is a pipe, a device, or an open descriptor such as /dev/stdout.
bool is_stream(const std::filesystem::path& path);

// Whether `path` and `descriptor` refer to the same file.
bool is_same_file(const std::filesystem::path& path, int descriptor);

// `stem`, a random tag and `extension`: a name that no file has, and that no other copy of the
// program will pick in the meantime.
std::filesystem::path make_unused_path(const std::filesystem::path& stem,
                                       std::string_view extension);

}  // namespace engine
