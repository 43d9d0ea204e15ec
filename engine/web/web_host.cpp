#include "engine/web/web_host.hpp"

#include <charconv>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/replay/replay_code.hpp"
#include "engine/web/imports.hpp"

namespace engine {

namespace {

std::optional<std::int64_t> parse_int64(std::string_view text) {
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto [last, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && last == end ? std::optional{value} : std::nullopt;
}

// true, 7, "classic" or [left a pad_left]
std::string format_stored_setting(const SettingValue& value) {
    if (const auto* const flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* const number = std::get_if<std::int64_t>(&value)) {
        return concat(*number);
    }
    if (const auto* const text = std::get_if<std::string>(&value)) {
        return concat('"', *text, '"');
    }
    std::string list;
    for (const std::string& name : std::get<std::vector<std::string>>(value)) {
        list += concat(list.empty() ? "" : " ", name);
    }
    return concat('[', list, ']');
}

SettingValue parse_stored_setting(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const auto number = parse_int64(text)) {
        return *number;
    }
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"') {
        return std::string{text.substr(1, text.size() - 2)};
    }
    if (text.starts_with('[') && text.ends_with(']')) {
        const std::vector<std::string_view> names = split_words(text.substr(1, text.size() - 2));
        return std::vector<std::string>{names.begin(), names.end()};
    }
    return {};
}

// CODE SCORE DATE
std::expected<Replay, std::string> parse_stored_run(std::string_view text, Cartridges cartridges) {
    const std::vector<std::string_view> fields = split_words(text);
    const auto score = fields.size() == 3 ? parse_int(fields[1]) : std::nullopt;
    const auto date = fields.size() == 3 ? parse_int64(fields[2]) : std::nullopt;
    constexpr Date max_date = 253'402'300'799'999;  // the end of the year 9999
    if (!score || !date || *date < 0 || *date > max_date) {
        return std::unexpected{"expected a code, a score and a date"};
    }
    auto replay = decode_replay_code(fields[0], cartridges);
    if (replay) {
        replay->score = score;
        replay->date = date;
    }
    return replay;
}

std::string describe_storage_result(page::StorageResult result) {
    switch (result) {
        case page::StorageResult::blocked: return "the browser blocks this page's storage";
        case page::StorageResult::full: return "the browser's storage is full";
        case page::StorageResult::success: break;
    }
    return {};
}

}  // namespace

WebHost::WebHost(const ConsoleConfig& config, HostProperties properties)
    : cartridges_{config.cartridges},
      properties_{std::move(properties)},
      setting_prefix_{concat(config.get_storage_name(), ":setting:")},
      run_prefix_{concat(config.get_storage_name(), ":run:")} {}

Date WebHost::get_date() const {
    return static_cast<Date>(page::get_date());
}

int WebHost::get_utc_offset_minutes() const {
    return page::get_utc_offset_minutes();
}

std::uint32_t WebHost::generate_seed() {
    return page::generate_seed();
}

void WebHost::log_message(std::string_view message) {
    page::log_message(message);
}

StoredSettings WebHost::load_settings() {
    StoredSettings settings;
    for (int count = page::read_entries(setting_prefix_); count > 0; --count) {
        std::string name = page::take_text();
        settings.values.push_back(
            {std::move(name), parse_stored_setting(page::take_text()), "a stored option"});
    }
    return settings;
}

void WebHost::save_settings(std::vector<Setting> changes) {
    page::StorageResult result{};
    for (const Setting& setting : changes) {
        result = std::max(result, page::write_entry(setting_prefix_ + setting.name,
                                                    format_stored_setting(setting.value)));
    }
    events_.emplace_back(SettingsWritten{describe_storage_result(result)});
}

void WebHost::load_runs() {
    RunsLoaded loaded;
    for (int count = page::read_entries(run_prefix_); count > 0; --count) {
        const std::string key = page::take_text();
        const std::string location = concat("stored run ", key);
        auto replay = parse_stored_run(page::take_text(), cartridges_);
        if (!replay) {
            loaded.errors.push_back(concat(location, ": ", replay.error()));
        } else if (key != continued_run_key) {
            loaded.runs.push_back({key, std::move(*replay), location});
        }
    }
    events_.emplace_back(std::move(loaded));
}

void WebHost::save_run(std::string key, Replay replay) {
    const std::string value = concat(encode_replay_code(replay), ' ', replay.score.value_or(0), ' ',
                                     replay.date.value_or(0));
    const page::StorageResult result = page::write_entry(run_prefix_ + key, value);
    events_.emplace_back(RunWritten{std::move(key), describe_storage_result(result)});
}

void WebHost::remove_run(std::string key) {
    const page::StorageResult result = page::remove_entry(run_prefix_ + key);
    events_.emplace_back(RunWritten{std::move(key), describe_storage_result(result)});
}

void WebHost::export_capture(Capture capture) {
    page::save_screenshot(convert_to_rgba(*capture.frames.front().canvas, capture.palette),
                          capture.scale);
}

void WebHost::copy_text(std::string text) {
    page::copy_text(text);
}

std::vector<HostEvent> WebHost::take_events() {
    return std::exchange(events_, {});
}

const std::uint8_t* convert_to_rgba(const Canvas& canvas, const Palette& palette) {
    static std::vector<std::uint8_t> rgba;
    rgba.resize(4 * canvas.pixels().size());
    canvas.to_rgba(palette, rgba);
    return rgba.data();
}

}  // namespace engine
