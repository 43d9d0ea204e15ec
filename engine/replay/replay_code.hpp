// A replay as one short word that fits in a link or a chat message. docs/replays.md has the format.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "engine/replay/replay.hpp"

namespace engine {

// The code of any replay file within max_replay_bytes is shorter than this.
inline constexpr std::size_t max_replay_code_length = 4 << 20;

// The code holds no score and no date: the score is always the one that the input gives.
std::string encode_replay_code(const Replay& replay);

// `text` is a code or a link that ends in one, with any white space around it. The error is a
// message for the user, in printable ASCII.
std::expected<Replay, std::string> decode_replay_code(std::string_view text, Cartridges cartridges);

// Whether `text` is meant as a code or a link, even a damaged one, and not as a file name.
bool is_replay_code_or_link(std::string_view text);

}  // namespace engine
