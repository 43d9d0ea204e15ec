#pragma once

#include "engine/console/config.hpp"
#include "engine/console/notices.hpp"
#include "engine/console/settings.hpp"

namespace engine {

class SettingsStore {
public:
    // Loads the stored settings, and reports each invalid value.
    SettingsStore(const ConsoleConfig& config, const LaunchOptions& launch, Host& host,
                  Notices& notices);

    // The stored settings with the launch's overrides.
    const Settings& get() const { return effective_; }

    // Applies `change`, and saves only the stored values that it alters.
    void update(const std::function<void(Settings&)>& change);

    template <class Value>
    void set(Value Settings::* member, const Value& value) {
        update([&](Settings& settings) { settings.*member = value; });
    }
    void toggle(bool Settings::* member) { set(member, !(effective_.*member)); }

    void override_fullscreen(bool fullscreen) { effective_.fullscreen = fullscreen; }
    void handle_result(const SettingsWritten& result);

    // False from a failed read or write until a write succeeds.
    bool can_save() const { return can_save_; }

private:
    Host& host_;
    Notices& notices_;
    Settings stored_;
    Settings effective_;
    bool can_save_ = true;
};

}  // namespace engine
