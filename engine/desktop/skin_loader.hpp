#pragma once

#include <filesystem>

#include "engine/console/host.hpp"

namespace engine {

// Loads a user's sprite sheet, and reloads it whenever its files change.
class SkinLoader {
public:
    SkinLoader(std::filesystem::path sheet, std::optional<std::string> transparency_key);

    // Returns the skin, then any messages about its grid. Throws if the sheet is invalid.
    std::vector<HostEvent> load_sheet() const;

    // Call periodically. Appends the result of any reload to `events`.
    void poll_files(std::vector<HostEvent>& events);

private:
    using FileStamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    FileStamps read_stamps() const;

    std::filesystem::path sheet_;
    std::optional<std::string> transparency_key_;
    FileStamps loaded_stamps_;
    FileStamps polled_stamps_;
};

}  // namespace engine
