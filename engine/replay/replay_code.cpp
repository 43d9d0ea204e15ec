#include "engine/replay/replay_code.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/replay/byte_coding.hpp"

namespace engine {

namespace {

constexpr std::string_view code_signature = "CH";
constexpr char code_version = '1';
static_assert(replay_format == 1, "new rules need a new code_version");
constexpr std::size_t code_prefix_length = code_signature.size() + 1;
constexpr std::size_t code_checksum_length = 8;

// The first byte holds two flags and the length of the game tag.
constexpr unsigned full_hitbox_flag = 0x80;
constexpr unsigned unranked_flag = 0x40;
constexpr unsigned tag_length_mask = 0x3f;
constexpr std::size_t max_tag_length = 14;
constexpr char tag_hash_marker = '~';

// A segment's first byte is state * duration_count + duration. Duration 0 means that a varint
// follows, and n means n + 1 ticks. The states are those with no opposite directions and no hitbox.
constexpr unsigned duration_count = 14;
constexpr unsigned common_state_count = 18;
constexpr unsigned any_buttons_token = common_state_count * duration_count;

constexpr Buttons convert_to_buttons(unsigned bits) {
    Buttons buttons;
    for (unsigned index = 0; index < button_names.size(); ++index) {
        if ((bits >> index & 1U) != 0) {
            buttons.add(static_cast<Button>(index));
        }
    }
    return buttons;
}

constexpr unsigned convert_to_bits(Buttons buttons) {
    unsigned bits = 0;
    for (unsigned index = 0; index < button_names.size(); ++index) {
        bits |= buttons.has(static_cast<Button>(index)) ? 1U << index : 0U;
    }
    return bits;
}

constexpr auto common_states = [] {
    std::array<Buttons, common_state_count> states;
    for (unsigned state = 0; state < common_state_count; ++state) {
        states[state] = convert_to_buttons(state % 3 | state / 3 % 3 << 2 | state / 9 << 4);
    }
    return states;
}();

// FNV-1a. Each step is a bijection, so any change of one character changes the hash.
std::uint32_t compute_fnv_hash(std::string_view text) {
    std::uint32_t hash = 2166136261;
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 16777619;
    }
    return hash;
}

// In hexadecimal, since chat programs cut a final - or _ from a link.
std::string format_code_checksum(std::string_view text) {
    const std::uint32_t hash = compute_fnv_hash(text);
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[hash >> shift & 15];
    }
    return digits;
}

// The id itself, or the start of a long id with a hash of the whole.
std::string make_game_tag(std::string_view id) {
    if (id.size() <= max_tag_length) {
        return std::string{id};
    }
    std::string tag{id.substr(0, max_tag_length - 1 - sizeof(std::uint32_t))};
    tag += tag_hash_marker;
    append_uint32(tag, compute_fnv_hash(id));
    return tag;
}

std::string describe_game_tag(std::string_view tag) {
    const std::string_view name = tag.substr(0, tag.find(tag_hash_marker));
    return is_base64(name) ? concat(name, name.size() < tag.size() ? "..." : "") : "?";
}

std::string encode_input(const InputLog& input) {
    std::string bytes;
    int previous_tick = 0;
    for (const auto [last_tick, held] : input.segments()) {
        const unsigned tick_count = last_tick - previous_tick;
        previous_tick = last_tick;
        const auto state = std::ranges::find(common_states, held) - common_states.begin();
        const bool is_common = state < static_cast<int>(common_state_count);
        const unsigned duration = is_common && tick_count <= duration_count ? tick_count - 1 : 0;
        bytes += static_cast<char>(state * duration_count + duration);
        if (!is_common) {
            bytes += static_cast<char>(convert_to_bits(held));
        }
        if (duration == 0) {
            append_varint(bytes, tick_count);
        }
    }
    return bytes;
}

std::unexpected<std::string> make_altered_error() {
    return std::unexpected<std::string>{"the code has been altered: copy it again"};
}

std::expected<InputLog, std::string> decode_input(ByteReader& reader, int tick_limit) {
    InputLog input;
    while (reader.get_remaining_size() > 0) {
        const unsigned token = reader.read_byte();
        const bool is_common = token < any_buttons_token;
        const unsigned bits = is_common ? 0 : reader.read_byte();
        const int duration = static_cast<int>(token % duration_count);
        const int tick_count = duration == 0 ? reader.read_varint() : duration + 1;
        if (token > any_buttons_token || bits >> button_names.size() != 0 || tick_count == 0 ||
            reader.has_overrun()) {
            return make_altered_error();
        }
        if (tick_count > tick_limit - input.ticks()) {
            return std::unexpected{
                concat("the code passes the limit of ", max_replay_hours, " hours of input")};
        }
        input.append(is_common ? common_states[token / duration_count] : convert_to_buttons(bits),
                     tick_count);
    }
    return input;
}

bool is_link(std::string_view text) {
    return text.contains("://") || text.contains("#watch=") || text.contains("#race=");
}

std::string_view extract_code(std::string_view text) {
    constexpr std::string_view white_space = " \t\n\v\f\r";
    text = text.substr(0, text.find_last_not_of(white_space) + 1);
    text.remove_prefix(is_link(text) ? text.find_last_of("/#=") + 1 : 0);
    text = skip_byte_order_mark(text);
    return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

bool has_code_prefix(std::string_view code) {
    return code.starts_with(code_signature) && code.size() >= code_prefix_length &&
           code[code_signature.size()] >= '1' && code[code_signature.size()] <= '9';
}

}  // namespace

std::string encode_replay_code(const Replay& replay) {
    const std::string tag = make_game_tag(replay.setup.cartridge->id);
    const std::string input = encode_input(replay.input);
    std::string bytes;
    append_varint(bytes, 1 + tag.size() + sizeof(replay.setup.seed) + input.size());
    bytes += static_cast<char>((replay.setup.hitbox == Hitbox::full ? full_hitbox_flag : 0) |
                               (replay.ranked ? 0 : unranked_flag) | tag.size());
    bytes += tag;
    append_uint32(bytes, replay.setup.seed);
    const std::string code = concat(code_signature, code_version, encode_base64(bytes + input));
    return code + format_code_checksum(code);
}

std::expected<Replay, std::string> decode_replay_code(std::string_view text,
                                                      Cartridges cartridges) {
    const std::string_view code = extract_code(text);
    if (code.size() > max_replay_code_length) {
        return std::unexpected{
            concat("the code is too long: the limit is ", max_replay_code_length, " characters")};
    }
    if (!has_code_prefix(code)) {
        return std::unexpected{
            concat("this is not a replay code: a code starts with ", code_signature, code_version)};
    }
    if (code[code_signature.size()] != code_version) {
        return std::unexpected{"the code needs a newer version of this program"};
    }
    if (!is_base64(code)) {
        return std::unexpected{
            "the code has been altered: it may hold only letters, digits, - and _"};
    }

    // The checksum's digits decode to surplus bytes, which only the size field separates.
    const std::string bytes = decode_base64(code.substr(code_prefix_length));
    ByteReader outer_reader{bytes};
    const std::size_t size = outer_reader.read_varint();
    const std::size_t total_size = bytes.size() - outer_reader.get_remaining_size() + size;
    const std::size_t checksum_index = code_prefix_length + (total_size * 4 + 2) / 3;
    if (code.size() < checksum_index + code_checksum_length) {
        return std::unexpected{"the code is cut short: copy all of it"};
    }
    if (code.substr(checksum_index) != format_code_checksum(code.substr(0, checksum_index))) {
        return make_altered_error();
    }

    ByteReader reader{outer_reader.read_bytes(size)};
    const unsigned flags = reader.read_byte();
    const std::string_view tag = reader.read_bytes(flags & tag_length_mask);
    const std::uint32_t seed = reader.read_uint32();
    if (reader.has_overrun()) {
        return make_altered_error();
    }
    const auto cartridge = std::ranges::find(
        cartridges, tag, [](const Cartridge& candidate) { return make_game_tag(candidate.id); });
    if (cartridge == cartridges.end()) {
        return std::unexpected{concat("the code is for another game: ", describe_game_tag(tag))};
    }
    return decode_input(reader, get_max_ticks(*cartridge)).transform([&](InputLog&& input) {
        const Hitbox hitbox = (flags & full_hitbox_flag) != 0 ? Hitbox::full : Hitbox::shrunken;
        return Replay{.setup = {.cartridge = &*cartridge, .seed = seed, .hitbox = hitbox},
                      .input = std::move(input),
                      .ranked = (flags & unranked_flag) == 0};
    });
}

bool is_replay_code_or_link(std::string_view text) {
    constexpr std::size_t min_unprefixed_length = 20;
    const std::string_view code = extract_code(text);
    return is_link(text) || (has_code_prefix(code) && code.find_first_of("./") == code.npos) ||
           (code.size() >= min_unprefixed_length && is_base64(code));
}

}  // namespace engine
