#pragma once

#include <string>

#include "engine/replay/byte_coding.hpp"

namespace test {

// A code with a valid size and checksum around any payload, as docs/replays.md describes it.
inline std::string wrap_code_payload(std::string_view payload) {
    std::string bytes;
    engine::append_varint(bytes, payload.size());
    std::string code = "CH1" + engine::encode_base64(bytes.append(payload));
    std::uint32_t hash = 0x811c9dc5;
    for (const unsigned char byte : code) {
        hash = (hash ^ byte) * 0x01000193;
    }
    for (int digit = 0; digit < 8; ++digit, hash <<= 4) {
        code += "0123456789abcdef"[hash >> 28];
    }
    return code;
}

}  // namespace test
