#include "engine/formats/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "engine/core/text.hpp"

namespace engine {

namespace fs = std::filesystem;

FileError::FileError(const fs::path& path, std::string_view cause)
    : std::runtime_error{concat(path.string(), ": ", cause)} {}

FileError::FileError(const fs::path& path, int line, std::string_view cause)
    : std::runtime_error{concat(path.string(), ':', line, ": ", cause)} {}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    const auto close_file = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close_file)> file{
        std::fopen(path.string().c_str(), "rb")};
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (file && std::ferror(file.get()) == 0) {
        if (std::feof(file.get()) != 0) {
            return bytes;
        }
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        if (bytes.size() + count > max_bytes) {
            throw FileError{path,
                            concat("the file is over the limit of ", max_bytes >> 20, " MiB")};
        }
        bytes.append(block.data(), count);
    }
    throw FileError{path, concat("cannot read it: ", std::generic_category().message(errno))};
}

std::string read_optional_file(const fs::path& path, std::size_t max_bytes) {
    std::error_code error;
    return fs::status(path, error).type() == fs::file_type::not_found ? ""
                                                                      : read_file(path, max_bytes);
}

void reject_wide_encoding(std::string_view text, const fs::path& path) {
    using namespace std::string_view_literals;
    // Without a byte-order mark, the zero bytes of the first characters, if ASCII, tell.
    std::string zeros;
    for (const char byte : text.substr(0, 4)) {
        zeros += byte == '\0' ? '0' : 'x';
    }
    const bool is_utf32 = text.starts_with("\xff\xfe\0\0"sv) ||
                          text.starts_with("\0\0\xfe\xff"sv) || zeros == "x000" || zeros == "000x";
    if (is_utf32 || text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") ||
        zeros == "x0x0" || zeros == "0x0x") {
        throw FileError{path, 1,
                        concat("the file is UTF-", is_utf32 ? 32 : 16, "; save it as UTF-8")};
    }
}

}  // namespace engine
