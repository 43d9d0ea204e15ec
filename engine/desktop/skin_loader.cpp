#include "engine/desktop/skin_loader.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/sprite_sheet.hpp"

namespace engine {

SkinLoader::SkinLoader(std::filesystem::path sheet, std::optional<std::string> transparency_key)
    : sheet_{std::move(sheet)},
      transparency_key_{std::move(transparency_key)},
      loaded_stamps_{read_stamps()} {}

std::vector<HostEvent> SkinLoader::load_sheet() const {
    const auto [skin, messages] = load_skin(sheet_, transparency_key_);
    std::vector<HostEvent> events{SkinLoaded{skin}};
    for (const std::string& message : messages) {
        events.emplace_back(HostMessage{message});
    }
    return events;
}

// Reloads only after two equal polls, because an editor may still be writing.
void SkinLoader::poll_files(std::vector<HostEvent>& events) {
    try {
        const FileStamps previous = std::exchange(polled_stamps_, read_stamps());
        if (polled_stamps_ == previous && polled_stamps_ != loaded_stamps_) {
            loaded_stamps_ = polled_stamps_;
            events.append_range(load_sheet());
            events.emplace_back(HostMessage{.text = "Sheet reloaded", .is_logged = false});
        }
    } catch (const std::exception& error) {
        events.emplace_back(HostMessage{concat("keeping the old art: ", error.what())});
    }
}

SkinLoader::FileStamps SkinLoader::read_stamps() const {
    FileStamps stamps;
    for (const std::filesystem::path& file : list_sheet_files(sheet_)) {
        std::error_code ignored;
        stamps.emplace_back(last_write_time(file, ignored), file_size(file, ignored));
    }
    return stamps;
}

}  // namespace engine
