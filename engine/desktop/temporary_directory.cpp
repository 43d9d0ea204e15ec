#include "engine/desktop/temporary_directory.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace engine {

TemporaryDirectory::TemporaryDirectory() {
    const std::filesystem::path parent = absolute(std::filesystem::temp_directory_path());
    std::string pattern = parent / "candy-hunt-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error{errno, std::generic_category(),
                                "cannot create a temporary directory in " + parent.string()};
    }
    path_ = pattern;
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace engine
