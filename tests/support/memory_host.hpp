#pragma once

#include <map>
#include <utility>

#include "engine/console/host.hpp"

namespace test {

// Stores everything in public members. Its results arrive with take_events().
class MemoryHost : public engine::Host {
public:
    engine::HostProperties get_properties() const override { return properties; }
    engine::Date get_date() const override { return date += ms_per_clock_read; }
    int get_utc_offset_minutes() const override { return utc_offset_minutes; }
    std::uint32_t generate_seed() override { return ++last_seed; }
    void log_message(std::string_view message) override { log.emplace_back(message); }
    engine::StoredSettings load_settings() override { return settings; }

    void save_settings(std::vector<engine::Setting> changes) override {
        for (const engine::Setting& change : changes) {
            if (write_error.empty()) {
                std::erase_if(settings.values,
                              [&](const engine::Setting& old) { return old.name == change.name; });
                settings.values.push_back(change);
            }
        }
        events_.emplace_back(engine::SettingsWritten{write_error});
    }

    void load_runs() override {
        engine::RunsLoaded loaded;
        for (const auto& [key, replay] : runs) {
            loaded.runs.push_back({key, replay, key});
        }
        events_.emplace_back(std::move(loaded));
    }

    void save_run(std::string key, engine::Replay replay) override {
        if (write_error.empty()) {
            runs.insert_or_assign(key, std::move(replay));
        }
        events_.emplace_back(engine::RunWritten{key, write_error});
    }

    void remove_run(std::string key) override {
        if (write_error.empty()) {
            runs.erase(key);
        }
        events_.emplace_back(engine::RunWritten{key, write_error});
    }

    void export_capture(engine::Capture capture) override {
        captures.push_back(std::move(capture));
    }

    void copy_text(std::string text) override {
        clipboard = std::move(text);
        events_.emplace_back(engine::TextCopied{});
    }

    void wait_until_idle() {}
    std::vector<engine::HostEvent> take_events() { return std::exchange(events_, {}); }

    // The stored runs whose key starts with `prefix`.
    std::vector<engine::Replay> list_runs(std::string_view prefix) const {
        std::vector<engine::Replay> replays;
        for (const auto& [key, replay] : runs) {
            if (key.starts_with(prefix)) {
                replays.push_back(replay);
            }
        }
        return replays;
    }

    engine::HostProperties properties;
    mutable engine::Date date = 1'799'409'600'000;  // 2027-01-08T12:00:00Z
    engine::Date ms_per_clock_read = 0;
    int utc_offset_minutes = 0;
    std::uint32_t last_seed = 100;
    std::string write_error;  // if not empty, every write fails with it

    engine::StoredSettings settings;
    std::map<std::string, engine::Replay> runs;
    std::vector<engine::Capture> captures;
    std::vector<std::string> log;
    std::string clipboard;

private:
    std::vector<engine::HostEvent> events_;
};

}  // namespace test
