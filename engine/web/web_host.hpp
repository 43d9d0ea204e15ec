#pragma once

#include "engine/console/config.hpp"
#include "engine/console/host.hpp"

namespace engine {

// Keeps settings and runs in the browser's local storage, under keys that start with the program's
// id. docs/web.md lists the entries.
class WebHost : public Host {
public:
    WebHost(const ConsoleConfig& config, HostProperties properties);

    HostProperties get_properties() const override { return properties_; }
    Date get_date() const override;
    int get_utc_offset_minutes() const override;
    std::uint32_t generate_seed() override;
    void log_message(std::string_view message) override;
    StoredSettings load_settings() override;
    void save_settings(std::vector<Setting> changes) override;
    void load_runs() override;
    void save_run(std::string key, Replay replay) override;
    void remove_run(std::string key) override;
    void export_capture(Capture capture) override;
    void copy_text(std::string text) override;

    // The results of the requests since the previous call.
    std::vector<HostEvent> take_events();

private:
    Cartridges cartridges_;
    HostProperties properties_;
    std::string setting_prefix_;
    std::string run_prefix_;
    std::vector<HostEvent> events_;
};

// Four bytes for each pixel, valid until the next call.
const std::uint8_t* convert_to_rgba(const Canvas& canvas, const Palette& palette);

}  // namespace engine
