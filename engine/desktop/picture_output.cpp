#include "engine/desktop/picture_output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <vector>

#include "engine/desktop/output_file.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/gif_writer.hpp"
#include "engine/formats/png_writer.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t marked_header_bytes = 1024;  // both marks lie within this

bool is_marked_picture(const fs::path& path) {
    std::string header(marked_header_bytes, '\0');
    std::ifstream{path, std::ios::binary}.read(header.data(), std::ssize(header));
    return has_png_mark(header) || has_gif_mark(header);
}

bool is_null_device(const fs::path& path) {
    return resolve_symlinks(path) == "/dev/null";
}

bool is_same_target(const fs::path& output, const fs::path& other) {
    std::error_code error;
    return fs::equivalent(output, other, error) ||
           resolve_symlinks(output) == resolve_symlinks(other) ||
           (is_same_file(output, STDOUT_FILENO) && is_same_file(other, STDOUT_FILENO));
}

// Finds the failures that are known in advance, so that a command writes all its outputs or none.
void check_writable(const fs::path& output) {
    std::error_code error;
    if (!output.has_filename() || fs::is_directory(output, error)) {
        throw_write_error(output, EISDIR);
    }
    if (access(output.c_str(), W_OK) != 0 && errno != ENOENT) {
        throw_write_error(output);
    }
    fs::path directory = resolve_symlinks(output).parent_path();
    while (directory.has_relative_path() && !fs::exists(directory, error)) {
        directory = directory.parent_path();
    }
    if (access(directory.c_str(), W_OK) != 0) {
        throw_write_error(output);
    }
}

bool includes_descriptor(std::span<const fs::path> outputs, int descriptor) {
    return !is_same_file("/dev/null", descriptor) &&
           std::ranges::any_of(outputs, [descriptor](const fs::path& output) {
               return is_same_file(output, descriptor);
           });
}

}  // namespace

void check_picture_outputs(std::span<const fs::path> outputs, std::span<const fs::path> inputs,
                           bool force) {
    std::vector<fs::path> used_paths{inputs.begin(), inputs.end()};
    for (const fs::path& output : outputs) {
        if (is_null_device(output)) {
            continue;
        }
        for (const fs::path& used_path : used_paths) {
            if (is_same_target(output, used_path)) {
                throw FileError{output, "the command already uses this file; choose another name"};
            }
        }
        used_paths.push_back(output);
        if (is_stream(output)) {
            continue;
        }
        check_writable(output);
        if (std::error_code error;
            !force && fs::exists(output, error) && !is_marked_picture(output)) {
            throw FileError{output,
                            "the file exists and is not marked as a picture from Candy Hunt; "
                            "choose another name, or replace it with --force"};
        }
    }
}

void write_picture(const fs::path& path, std::string_view bytes) {
    if (!is_stream(path)) {
        catch_stop_signals();
    }
    write_file(path, bytes);
    release_stop_signals();
}

bool includes_stdout(std::span<const fs::path> outputs) {
    return includes_descriptor(outputs, STDOUT_FILENO);
}

void print_beside_pictures(std::string_view text, std::span<const fs::path> outputs) {
    if (!includes_stdout(outputs)) {
        print(text);
    } else if (!includes_descriptor(outputs, STDERR_FILENO)) {
        std::fwrite(text.data(), 1, text.size(), stderr);
    }
}

}  // namespace engine
