#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct zip;

namespace engine {

// A zip file in memory. Every complaint is a FileError that names `path`.
class ZipArchive {
public:
    // The bytes must outlive the archive.
    ZipArchive(std::string_view bytes, std::filesystem::path path);

    // Nothing if there is no such entry. Throws if it unpacks to more than a limit of whole MiB.
    std::optional<std::string> read(const std::string& name, std::size_t max_bytes) const;

private:
    std::filesystem::path path_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace engine
