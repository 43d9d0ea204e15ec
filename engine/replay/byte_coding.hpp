// Integers as bytes, and bytes as text, for replay codes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace engine {

// The URL-safe alphabet of RFC 4648, with no padding. decode_base64 requires is_base64(text).
bool is_base64(std::string_view text);
std::string encode_base64(std::string_view bytes);
std::string decode_base64(std::string_view text);

// Both are little-endian. A varint has seven bits in a byte, and the top bit set if more follow.
void append_uint32(std::string& bytes, std::uint32_t value);
void append_varint(std::string& bytes, std::size_t value);

// Reading past the end gives zeros, and is remembered.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_{bytes} {}

    std::string_view read_bytes(std::size_t count) {
        const std::string_view result = bytes_.substr(0, count);
        has_overrun_ = has_overrun_ || result.size() < count;
        bytes_.remove_prefix(result.size());
        return result;
    }

    unsigned read_byte() {
        const std::string_view byte = read_bytes(1);
        return byte.empty() ? 0 : static_cast<unsigned char>(byte.front());
    }

    std::uint32_t read_uint32() {
        std::uint32_t value = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            value |= read_byte() << shift;
        }
        return value;
    }

    // Saturates at 2^28, which is past every limit.
    int read_varint() {
        unsigned value = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            const unsigned byte = read_byte();
            value |= (byte & 0x7f) << shift;
            if (byte < 0x80) {
                return static_cast<int>(value);
            }
        }
        return 1 << 28;
    }

    std::size_t get_remaining_size() const { return bytes_.size(); }
    bool has_overrun() const { return has_overrun_; }

private:
    std::string_view bytes_;
    bool has_overrun_ = false;
};

}  // namespace engine
