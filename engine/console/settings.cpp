#include "engine/console/settings.hpp"

#include <utility>

#include "engine/core/text.hpp"

namespace engine {

namespace {

constexpr std::array<std::string_view, 2> scaling_names{"whole", "fit"};
constexpr std::string_view binding_prefix = "keys.";

// Each read_ function leaves its target unchanged, and records an error, if the value is invalid.
class SettingsParser {
public:
    explicit SettingsParser(std::span<const Setting> values) : values_{values} {}

    void read_volume(std::string_view name, int& volume) {
        if (const Setting* setting = find_setting(name)) {
            const auto* number = std::get_if<std::int64_t>(&setting->value);
            if (number != nullptr && *number >= 0 && *number <= max_volume) {
                volume = static_cast<int>(*number);
            } else {
                add_type_error(*setting, concat("a whole number from 0 to ", max_volume));
            }
        }
    }

    void read_flag(std::string_view name, bool& flag) {
        if (const Setting* setting = find_setting(name)) {
            if (const bool* value = std::get_if<bool>(&setting->value)) {
                flag = *value;
            } else {
                add_type_error(*setting, "true or false");
            }
        }
    }

    template <class Index>
    void read_choice(std::string_view name, std::span<const std::string_view> choices,
                     Index& index) {
        if (const Setting* setting = find_setting(name)) {
            const auto* text = std::get_if<std::string>(&setting->value);
            if (const auto found = text != nullptr ? find_name(choices, *text) : std::nullopt) {
                index = static_cast<Index>(*found);
            } else {
                add_error(*setting, concat(name, " must be ", list_choices(choices)));
            }
        }
    }

    void read_binding(Control control, Bindings& bindings) {
        const Setting* setting =
            find_setting(concat(binding_prefix, control_names[std::to_underlying(control)]));
        if (setting == nullptr) {
            return;
        }
        std::vector<std::string> names;
        if (const auto* name = std::get_if<std::string>(&setting->value)) {
            names = {*name};
        } else if (const auto* list = std::get_if<std::vector<std::string>>(&setting->value)) {
            names = *list;
        } else {
            add_type_error(*setting, "a key name or a list of key names");
            return;
        }
        std::vector<KeyName> keys;
        for (const std::string& name : names) {
            const KeyName key = to_lower_case(name);
            if (!find_name(get_stored_key_names(), key)) {
                add_error(*setting, concat("unknown key \"", name, "\" in ", setting->name));
            } else if (Bindings::is_reserved(key) && control != Control::pause) {
                add_error(*setting, concat(key, " always pauses, so it cannot be rebound"));
            } else if (std::ranges::contains(bound_keys_, key)) {
                add_error(*setting, concat("the key ", key, " is bound twice"));
            } else {
                bound_keys_.push_back(key);
                keys.push_back(key);
            }
        }
        if (!keys.empty() || names.empty()) {
            bindings.assign(control, keys);
        }
    }

    // Call last: every value that was not read is an error.
    std::vector<std::string> take_errors() {
        for (const Setting& setting : values_) {
            if (!std::ranges::contains(known_names_, setting.name)) {
                add_error(setting, concat("unknown setting \"", setting.name, '"'));
            } else if (&*std::ranges::find(values_, setting.name, &Setting::name) != &setting) {
                add_error(setting, concat(setting.name, " is given twice"));
            }
        }
        return std::move(errors_);
    }

private:
    const Setting* find_setting(std::string_view name) {
        known_names_.emplace_back(name);
        const auto found = std::ranges::find(values_, name, &Setting::name);
        return found == values_.end() ? nullptr : &*found;
    }

    void add_error(const Setting& setting, std::string_view cause) {
        errors_.push_back(concat(setting.location, setting.location.empty() ? "" : ": ", cause));
    }

    void add_type_error(const Setting& setting, std::string_view expected) {
        const bool is_text = std::holds_alternative<std::string>(setting.value);
        add_error(setting,
                  concat(setting.name, " must be ", expected, is_text ? ", without quotes" : ""));
    }

    std::span<const Setting> values_;
    std::vector<std::string> known_names_;
    std::vector<KeyName> bound_keys_;
    std::vector<std::string> errors_;
};

}  // namespace

ParsedSettings parse_settings(std::span<const Setting> values,
                              std::span<const std::string_view> choices) {
    SettingsParser parser{values};
    Settings settings;
    std::size_t choice_index = 0;
    parser.read_choice("last_choice", choices, choice_index);
    settings.last_choice = choices[choice_index];
    parser.read_choice("hitbox", hitbox_names, settings.hitbox);
    parser.read_volume("music_volume", settings.music_volume);
    parser.read_volume("effects_volume", settings.effects_volume);
    parser.read_flag("fullscreen", settings.fullscreen);
    parser.read_choice("scaling", scaling_names, settings.scaling);
    parser.read_flag("shake", settings.shake);
    parser.read_flag("flashing", settings.flashing);
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        parser.read_binding(static_cast<Control>(i), settings.bindings);
    }
    settings.bindings = migrate_pad_numbers(settings.bindings);
    return {settings, parser.take_errors()};
}

std::vector<Setting> list_settings(const Settings& settings) {
    std::vector<Setting> values{
        {"last_choice", settings.last_choice},
        {"hitbox", std::string{name_of(settings.hitbox)}},
        {"music_volume", std::int64_t{settings.music_volume}},
        {"effects_volume", std::int64_t{settings.effects_volume}},
        {"fullscreen", settings.fullscreen},
        {"scaling", std::string{scaling_names[std::to_underlying(settings.scaling)]}},
        {"shake", settings.shake},
        {"flashing", settings.flashing}};
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        values.push_back({concat(binding_prefix, control_names[i]),
                          settings.bindings.get_keys(static_cast<Control>(i))});
    }
    return values;
}

}  // namespace engine
