// The rules that every command follows when the user names a picture to write.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace engine {

// Call it before writing any of `outputs`. Throws a FileError if one is an input or another output,
// by whatever name or link, or cannot be a file. Without `force` it also throws if one exists and
// is not a picture that we wrote.
void check_picture_outputs(std::span<const std::filesystem::path> outputs,
                           std::span<const std::filesystem::path> inputs, bool force);

// Like write_file, but Ctrl+C waits until no temporary file is left, unless `path` is a stream.
void write_picture(const std::filesystem::path& path, std::string_view bytes);

// Whether one of `outputs` is stdout, and stdout is not /dev/null.
bool includes_stdout(std::span<const std::filesystem::path> outputs);

// Prints `text` on stdout, or on stderr if a picture goes to stdout, and never into a picture.
void print_beside_pictures(std::string_view text, std::span<const std::filesystem::path> outputs);

}  // namespace engine
