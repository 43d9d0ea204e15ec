// docs/playing.md lists the stored names and their values.
#pragma once

#include "engine/console/bindings.hpp"
#include "engine/console/host.hpp"
#include "engine/console/viewport.hpp"

namespace engine {

inline constexpr int max_volume = 10;

struct Settings {
    std::string last_choice{};  // the id of a cartridge or an extra screen
    Hitbox hitbox = Hitbox::shrunken;
    int music_volume = 6;
    int effects_volume = 8;
    bool fullscreen = false;
    Scaling scaling = Scaling::whole;
    bool shake = true;
    bool flashing = true;
    Bindings bindings = Bindings::make_default();

    // Never stored.
    bool boxes = false;
    bool muted = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

struct ParsedSettings {
    Settings settings;
    std::vector<std::string> errors;  // one per invalid value, with its location
};

// A missing or invalid value keeps its default. `choices` holds the valid values of last_choice,
// the default first.
ParsedSettings parse_settings(std::span<const Setting> values,
                              std::span<const std::string_view> choices);

// Every stored value, in a fixed order.
std::vector<Setting> list_settings(const Settings& settings);

}  // namespace engine
