#pragma once

#include <filesystem>

namespace engine {

// A new directory that only this user can access. The destructor removes it with its contents.
class TemporaryDirectory {
public:
    TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

    const std::filesystem::path& get_path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace engine
