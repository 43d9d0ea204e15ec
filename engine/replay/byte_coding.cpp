#include "engine/replay/byte_coding.hpp"

#include <algorithm>
#include <array>

namespace engine {

namespace {

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// The value of each base64 character, and -1 for any other.
constexpr auto base64_values = [] {
    std::array<std::int16_t, 256> values{};
    values.fill(-1);
    std::int16_t value = 0;
    for (const unsigned char character : base64_alphabet) {
        values[character] = value++;
    }
    return values;
}();

}  // namespace

bool is_base64(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return base64_values[byte] >= 0; });
}

std::string encode_base64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int bit_count = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8 | byte;
        for (bit_count += 8; bit_count >= 6; bit_count -= 6) {
            text += base64_alphabet[bits >> (bit_count - 6) & 63];
        }
    }
    if (bit_count > 0) {
        text += base64_alphabet[bits << (6 - bit_count) & 63];
    }
    return text;
}

std::string decode_base64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size());
    unsigned bits = 0;
    int bit_count = 0;
    for (const unsigned char character : text) {
        bits = bits << 6 | base64_values[character];
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes += static_cast<char>(bits >> bit_count);
        }
    }
    return bytes;
}

void append_uint32(std::string& bytes, std::uint32_t value) {
    for (int shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(value >> shift);
    }
}

void append_varint(std::string& bytes, std::size_t value) {
    for (; value >= 0x80; value >>= 7) {
        bytes += static_cast<char>(value | 0x80);
    }
    bytes += static_cast<char>(value);
}

}  // namespace engine
