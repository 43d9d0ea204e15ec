// The fuzzer's entry to the replay code decoder.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "engine/replay/replay_code.hpp"
#include "tests/support/replay_codes.hpp"

namespace test {

// Random text would never pass the checksum, so `bytes` is also tried as the payload of a code.
inline void fuzz_code(std::string_view bytes, engine::Cartridges cartridges) {
    const auto is_printable = [](char character) { return character >= ' ' && character <= '~'; };
    for (const std::string& text : {std::string{bytes}, wrap_code_payload(bytes)}) {
        const auto replay = engine::decode_replay_code(text, cartridges);
        if (!replay) {
            if (!std::ranges::all_of(replay.error(), is_printable)) {
                std::abort();
            }
            continue;
        }
        const std::string code = encode_replay_code(*replay);
        const auto copy = engine::decode_replay_code(code, cartridges);
        if (!engine::is_replay_code_or_link(text) || !copy || copy->input != replay->input ||
            encode_replay_code(*copy) != code ||
            replay->input.ticks() > get_max_ticks(*replay->setup.cartridge)) {
            std::abort();
        }
    }
}

}  // namespace test
