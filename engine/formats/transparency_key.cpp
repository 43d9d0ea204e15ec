#include "engine/formats/transparency_key.hpp"

#include <array>
#include <charconv>
#include <cstdio>

#include "engine/core/text.hpp"

namespace engine {
namespace {

constexpr std::size_t rgb_digits = 6;
constexpr std::size_t max_index_digits = 3;
constexpr int max_index = 255;

std::string_view remove_hex_prefix(std::string_view text) {
    for (const std::string_view prefix : {"#", "0x", "0X"}) {
        if (text.starts_with(prefix)) {
            return text.substr(prefix.size());
        }
    }
    return text;
}

std::optional<std::uint32_t> parse_unsigned(std::string_view text, int base) {
    std::uint32_t number = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, number, base);
    return error == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

}  // namespace

std::optional<TransparencyKey> parse_transparency_key(std::string_view text) {
    if (to_lower_case(text) == "alpha") {
        return TransparencyKey{TransparencyKey::Kind::alpha};
    }
    if (const auto index = parse_unsigned(text, 10);
        index && text.size() <= max_index_digits && *index <= max_index) {
        return TransparencyKey{TransparencyKey::Kind::index, *index};
    }
    if (const auto rgb = parse_hex_colour(text);
        rgb && remove_hex_prefix(text).size() == rgb_digits) {
        return TransparencyKey{TransparencyKey::Kind::colour, *rgb};
    }
    return std::nullopt;
}

std::string format_transparency_key(TransparencyKey key) {
    if (key.kind == TransparencyKey::Kind::colour) {
        std::array<char, rgb_digits + 1> digits{};
        std::snprintf(digits.data(), digits.size(), "%06x", key.value & 0xffffff);
        return digits.data();
    }
    return key.kind == TransparencyKey::Kind::alpha ? "alpha" : concat(key.value);
}

std::optional<Rgb> parse_hex_colour(std::string_view text) {
    return parse_unsigned(remove_hex_prefix(text), 16).transform([](Rgb number) {
        return number & 0xffffff;
    });
}

}  // namespace engine
