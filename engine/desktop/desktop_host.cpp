#include "engine/desktop/desktop_host.hpp"

#include <chrono>
#include <ctime>
#include <random>

#include "engine/core/text.hpp"

namespace engine {

// Yields `result`, with its `error` set if `write` throws.
template <class Result>
void DesktopHost::post_write(Result result, std::function<void()> write) {
    worker_.post_job([result, job = std::move(write)](std::vector<HostEvent>& events) mutable {
        try {
            job();
        } catch (const std::exception& error) {
            result.error = error.what();
        }
        events.emplace_back(std::move(result));
    });
}

Date DesktopHost::get_date() const {
    using namespace std::chrono;
    return floor<milliseconds>(system_clock::now()).time_since_epoch().count();
}

// Not std::chrono::current_zone, which ignores the TZ variable.
int DesktopHost::get_utc_offset_minutes() const {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return static_cast<int>(local.tm_gmtoff / 60);
}

std::uint32_t DesktopHost::generate_seed() {
    return std::random_device{}();
}

void DesktopHost::save_settings(std::vector<Setting> changes) {
    post_write(SettingsWritten{},
               [this, values = std::move(changes)] { directory_.write_settings(values); });
}

void DesktopHost::load_runs() {
    worker_.post_job([this](std::vector<HostEvent>& events) {
        directory_.remove_temporary_files();
        events.emplace_back(directory_.read_all_runs());
    });
}

void DesktopHost::save_run(std::string key, Replay replay) {
    post_write(RunWritten{key},
               [this, key, run = std::move(replay)] { directory_.write_run(key, run); });
}

void DesktopHost::remove_run(std::string key) {
    post_write(RunWritten{key}, [this, key] { directory_.remove_run(key); });
}

void DesktopHost::export_capture(Capture capture) {
    worker_.post_job(
        [this, frames = std::move(capture), date = get_date()](std::vector<HostEvent>& events) {
            try {
                events.emplace_back(
                    HostMessage{concat("saved ", directory_.write_capture(frames, date).string())});
            } catch (const std::exception& error) {
                events.emplace_back(HostMessage{error.what()});
            }
        });
}

// Also logs the text, because an X11 clipboard is lost when its owner exits.
void DesktopHost::copy_text(std::string text) {
    set_clipboard_(text);
    log_(concat("copied ", text));
    worker_.post_job([](std::vector<HostEvent>& events) { events.emplace_back(TextCopied{}); });
}

void DesktopHost::poll_skin(SkinLoader& loader) {
    worker_.post_job([&loader](std::vector<HostEvent>& events) { loader.poll_files(events); });
}

}  // namespace engine
