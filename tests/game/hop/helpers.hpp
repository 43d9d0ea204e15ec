#pragma once

#include <initializer_list>
#include <string>

#include "engine/core/text.hpp"
#include "game/hop/hop.hpp"

namespace test {

inline constexpr std::string_view hop_settings = "name Test\ntheme meadow\npace 2\n";

// The text of a level with these rows at the bottom, and air above them.
inline std::string hop_map(std::initializer_list<std::string_view> rows) {
    std::string text{hop_settings};
    for (std::size_t i = rows.size(); i < game::hop::level_rows; ++i) {
        text += std::string(rows.begin()->size(), '.') + '\n';
    }
    for (const std::string_view row : rows) {
        text += engine::concat(row, '\n');
    }
    return text;
}

inline game::hop::Level hop_level(std::initializer_list<std::string_view> rows) {
    return game::hop::parse_level(hop_map(rows));
}

// Turns the buttons held on each tick into Input, as a Run does.
class Hands {
public:
    engine::Input hold(engine::Buttons held) {
        const engine::Input input{.held = held, .pressed = held.without(held_)};
        held_ = held;
        return input;
    }

private:
    engine::Buttons held_;
};

}  // namespace test
