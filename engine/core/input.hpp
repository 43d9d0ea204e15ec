// What a game knows of the player: six buttons, and the hitbox in force.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace engine {

// A set of an enum's values, a bit for each.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) {
            add(member);
        }
    }

    constexpr void add(Enum member) { bits_ |= bit_of(member); }
    constexpr bool has(Enum member) const { return (bits_ & bit_of(member)) != 0; }
    constexpr bool any() const { return bits_ != 0; }

    constexpr EnumSet operator|(EnumSet other) const { return from_bits(bits_ | other.bits_); }
    constexpr EnumSet operator&(EnumSet other) const { return from_bits(bits_ & other.bits_); }
    constexpr EnumSet without(EnumSet other) const { return from_bits(bits_ & ~other.bits_); }
    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr std::uint32_t bit_of(Enum member) { return 1U << static_cast<int>(member); }
    static constexpr EnumSet from_bits(std::uint32_t bits) {
        EnumSet set;
        set.bits_ = bits;
        return set;
    }

    std::uint32_t bits_ = 0;
};

enum class Button { left, right, up, down, action, hitbox };
inline constexpr std::array<std::string_view, 6> button_names{"left", "right",  "up",
                                                              "down", "action", "hitbox"};
using Buttons = EnumSet<Button>;

struct Input {
    Buttons held{};
    Buttons pressed{};  // held now, but not on the tick before

    // -1, 0 or 1: opposite directions cancel.
    constexpr int dx() const { return axis(Button::left, Button::right); }
    constexpr int dy() const { return axis(Button::up, Button::down); }

private:
    constexpr int axis(Button less, Button more) const {
        return static_cast<int>(held.has(more)) - static_cast<int>(held.has(less));
    }
};

enum class Hitbox { shrunken, full };
inline constexpr std::array<std::string_view, 2> hitbox_names{"shrunken", "full"};

constexpr std::string_view name_of(Hitbox hitbox) {
    return hitbox_names[static_cast<std::size_t>(hitbox)];
}

constexpr Hitbox other_than(Hitbox hitbox) {
    return hitbox == Hitbox::full ? Hitbox::shrunken : Hitbox::full;
}

}  // namespace engine
