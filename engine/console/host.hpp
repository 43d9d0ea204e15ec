// The console's only access to storage, the clock and the clipboard.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "engine/console/keys.hpp"
#include "engine/core/skin.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// std::monostate is a stored value of any other type.
using SettingValue =
    std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

struct Setting {
    std::string name;  // "music_volume", "keys.left"
    SettingValue value;
    std::string location{};  // prefix for error messages: "settings.toml:3"

    friend bool operator==(const Setting&, const Setting&) = default;
};

struct StoredSettings {
    std::vector<Setting> values{};
    std::vector<std::string> value_errors{};  // one per value that the host has omitted
    std::string error{};                      // non-empty if the settings are unreadable
};

inline constexpr std::string_view last_run_key = "last";
inline constexpr std::string_view continued_run_key = "continued";  // write-only
inline constexpr std::string_view score_key_prefix = "scores/";
inline constexpr std::string_view daily_key_prefix = "daily/";

struct StoredRun {
    std::string key;  // one of the above, with a name after a prefix
    Replay replay;
    std::string location{};  // for messages: a file's path
};

inline constexpr int max_capture_frames_per_second = 30;

enum class CaptureFormat { png, gif };

struct CapturedFrame {
    std::shared_ptr<const Canvas> canvas;
    double seconds;
};

struct Capture {
    CaptureFormat format;
    std::vector<CapturedFrame> frames;  // exactly one for a PNG
    Palette palette;
    int scale = 3;
};

// The events that a host sends, besides WindowEvent. An empty `error` means success.
struct RunsLoaded {
    std::vector<StoredRun> runs{};
    std::vector<std::string> errors{};  // one per unreadable entry, with its location
};
struct RunWritten {
    std::string key;
    std::string error{};
};
struct SettingsWritten {
    std::string error{};
};
struct TextCopied {
    std::string error{};
};
struct SkinLoaded {
    Skin skin;
};
struct FullscreenChanged {  // by the host itself; it is not saved
    bool fullscreen;
};
struct HostMessage {
    std::string text;
    bool is_logged = true;       // false shows it at once, and only on the screen
    bool is_persistent = false;  // if not logged, it stays until the next key press
};

using HostEvent = std::variant<WindowEvent, RunsLoaded, RunWritten, SettingsWritten, TextCopied,
                               SkinLoaded, FullscreenChanged, HostMessage>;

struct HostProperties {
    bool can_quit = true;
    bool can_export_gif = true;
    bool has_touch_controls = false;  // they send gamepad keys, so hints start with those
    std::string base_url{};  // a shared link is base_url#watch=CODE; if empty, only CODE is shared
    std::string_view log_name = "terminal";  // where log_message writes
};

// A request returns at once. The host executes requests in order, and passes each result to
// Console::handle_event later, never from inside the request.
class Host {
public:
    virtual ~Host() = default;

    virtual HostProperties get_properties() const = 0;
    virtual Date get_date() const = 0;
    virtual int get_utc_offset_minutes() const = 0;  // local time minus UTC
    virtual std::uint32_t generate_seed() = 0;
    virtual void log_message(std::string_view message) = 0;

    // The one synchronous read: the console calls it once, before the first frame.
    virtual StoredSettings load_settings() = 0;

    // Replaces these values and preserves all other stored ones. Result: SettingsWritten.
    virtual void save_settings(std::vector<Setting> changes) = 0;

    // Reads every stored run. Result: RunsLoaded.
    virtual void load_runs() = 0;

    // Result of both: RunWritten. Removing a missing key succeeds.
    virtual void save_run(std::string key, Replay replay) = 0;
    virtual void remove_run(std::string key) = 0;

    // Result: a HostMessage with the destination or the error.
    virtual void export_capture(Capture capture) = 0;

    // Result: TextCopied.
    virtual void copy_text(std::string text) = 0;
};

}  // namespace engine
