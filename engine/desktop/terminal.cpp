#include "engine/desktop/terminal.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <optional>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/desktop/platform.hpp"

namespace engine {
namespace {

struct DecodedCharacter {
    char32_t code_point;
    std::size_t byte_count;
};

// Decodes the first character, unless it is invalid. `text` must not be empty.
std::optional<DecodedCharacter> decode_utf8(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto byte_count = static_cast<std::size_t>(std::countl_one(lead));
    if (byte_count == 0) {
        return DecodedCharacter{lead, 1};
    }
    if (byte_count == 1 || byte_count > 4 || byte_count > text.size()) {
        return std::nullopt;
    }
    char32_t code_point = lead & (0x7fU >> byte_count);
    for (const char byte : text.substr(1, byte_count - 1)) {
        if ((byte & 0xc0) != 0x80) {
            return std::nullopt;
        }
        code_point = code_point << 6 | (byte & 0x3f);
    }
    constexpr std::array<char32_t, 3> min_code_points{0x80, 0x800, 0x10000};
    if (code_point < min_code_points[byte_count - 2] || code_point > 0x10ffff) {
        return std::nullopt;
    }
    return DecodedCharacter{code_point, byte_count};
}

// C0, DEL and C1; the line and paragraph separators; and Unicode's Bidi_Control property.
bool is_terminal_control(char32_t code_point) {
    constexpr std::array<std::pair<char32_t, char32_t>, 6> ranges{{{0, 0x1f},
                                                                   {0x7f, 0x9f},
                                                                   {0x61c, 0x61c},
                                                                   {0x200e, 0x200f},
                                                                   {0x2028, 0x202e},
                                                                   {0x2066, 0x2069}}};
    return std::ranges::any_of(ranges, [code_point](const auto& range) {
        return code_point >= range.first && code_point <= range.second;
    });
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot write the output"};
    }
}

std::string sanitize_text(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const DecodedCharacter character = decode_utf8(text).value_or(DecodedCharacter{'?', 1});
        if (character.code_point == '?' || is_terminal_control(character.code_point)) {
            result += '?';
        } else {
            result += text.substr(0, character.byte_count);
        }
        text.remove_prefix(character.byte_count);
    }
    return result;
}

void print_message(std::string_view program, std::string_view message) {
    std::fprintf(stderr, "%s\n", sanitize_text(concat(program, ": ", message)).c_str());
}

int run_program(std::string_view program, const std::function<void()>& body) {
    report_failed_writes();
    try {
        body();
        return 0;
    } catch (const std::bad_alloc&) {
        print_message(program, "there is not enough memory");
    } catch (const std::exception& error) {
        print_message(program, error.what());
    }
    return 1;
}

}  // namespace engine
