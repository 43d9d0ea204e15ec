#include "engine/formats/zip_archive.hpp"

#include <zip.h>

#include <array>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"

namespace engine {

ZipArchive::ZipArchive(std::string_view bytes, std::filesystem::path path)
    : path_{std::move(path)}, archive_{nullptr, zip_discard} {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);  // an archive owns its source only once it is open
        throw FileError{path_, "the zip is cut short or damaged"};
    }
}

std::optional<std::string> ZipArchive::read(const std::string& name, std::size_t max_bytes) const {
    const zip_int64_t index = zip_name_locate(archive_.get(), name.c_str(), 0);
    if (index < 0) {
        return std::nullopt;
    }
    const auto cannot_unpack = [&](std::string_view cause) {
        return FileError{path_, concat("cannot unpack ", name, ": ", cause)};
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry{
        zip_fopen_index(archive_.get(), index, 0), zip_fclose};
    if (!entry) {
        throw cannot_unpack(zip_strerror(archive_.get()));
    }

    // The size that a zip declares may be a lie, so count what really comes out.
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const zip_int64_t count = zip_fread(entry.get(), block.data(), block.size())) {
        if (count < 0) {
            throw cannot_unpack(zip_file_strerror(entry.get()));
        }
        bytes.append(block.data(), count);
        if (bytes.size() > max_bytes) {
            throw FileError{path_, concat("the zip entry ", name, " is over the limit of ",
                                          max_bytes >> 20, " MiB")};
        }
    }
    return bytes;
}

}  // namespace engine
