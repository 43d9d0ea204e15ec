#include "engine/console/settings_store.hpp"

#include "engine/core/text.hpp"

namespace engine {

SettingsStore::SettingsStore(const ConsoleConfig& config, const LaunchOptions& launch, Host& host,
                             Notices& notices)
    : host_{host}, notices_{notices} {
    const StoredSettings loaded = host.load_settings();
    if (!loaded.error.empty()) {
        can_save_ = false;
        notices.report(concat("options are not saved until this is fixed: ", loaded.error));
    }
    auto [settings, errors] = parse_settings(loaded.values, config.list_choice_ids());
    errors.append_range(loaded.value_errors);
    for (const std::string& error : errors) {
        notices.report(concat("ignored ", error));
    }
    stored_ = effective_ = settings;
    effective_.hitbox = launch.hitbox.value_or(settings.hitbox);
    effective_.fullscreen = launch.fullscreen.value_or(settings.fullscreen);
    effective_.muted = launch.mute;
    effective_.boxes = launch.show_boxes;
}

void SettingsStore::update(const std::function<void(Settings&)>& change) {
    const std::vector<Setting> old_values = list_settings(stored_);
    change(effective_);
    change(stored_);
    std::vector<Setting> changes = list_settings(stored_);
    std::erase_if(changes,
                  [&](const Setting& value) { return std::ranges::contains(old_values, value); });
    if (!changes.empty()) {
        host_.save_settings(std::move(changes));
    }
}

void SettingsStore::handle_result(const SettingsWritten& result) {
    if (can_save_ && !result.error.empty()) {
        notices_.report_write_failure(result.error);
    }
    can_save_ = result.error.empty();
}

}  // namespace engine
