#pragma once

#include "engine/desktop/data_directory.hpp"
#include "engine/desktop/skin_loader.hpp"
#include "engine/desktop/worker.hpp"

namespace engine {

// Executes the console's requests on a worker thread, against a data directory.
class DesktopHost : public Host {
public:
    using TextHandler = std::function<void(const std::string&)>;

    DesktopHost(DataDirectory directory, TextHandler log, TextHandler set_clipboard)
        : directory_{std::move(directory)},
          log_{std::move(log)},
          set_clipboard_{std::move(set_clipboard)} {}

    HostProperties get_properties() const override { return {}; }
    Date get_date() const override;
    int get_utc_offset_minutes() const override;
    std::uint32_t generate_seed() override;
    void log_message(std::string_view message) override { log_(std::string{message}); }
    StoredSettings load_settings() override { return directory_.read_settings(); }
    void save_settings(std::vector<Setting> changes) override;
    void load_runs() override;
    void save_run(std::string key, Replay replay) override;
    void remove_run(std::string key) override;
    void export_capture(Capture capture) override;
    void copy_text(std::string text) override;

    // Requests one SkinLoader::poll_files. `loader` must outlive the host.
    void poll_skin(SkinLoader& loader);

    void wait_until_idle() { worker_.wait_until_idle(); }
    std::vector<HostEvent> take_events() { return worker_.take_events(); }

private:
    template <class Result>
    void post_write(Result result, std::function<void()> write);

    DataDirectory directory_;
    TextHandler log_;
    TextHandler set_clipboard_;
    Worker worker_;  // last, so that its jobs finish before the other members are destroyed
};

}  // namespace engine
