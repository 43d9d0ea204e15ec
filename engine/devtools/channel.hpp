// Messages between a command and its worker process. Both ends run the same executable.
#pragma once

#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "engine/desktop/file_descriptor.hpp"

namespace engine {

// A list of byte strings, of which the first names the kind of message.
using Message = std::vector<std::string>;

template <class Value>
    requires std::is_trivially_copyable_v<Value>
std::string encode_field(const Value& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class Value>
    requires std::is_trivially_copyable_v<Value>
Value decode_field(std::string_view field) {
    Value value{};
    std::memcpy(static_cast<void*>(&value), field.data(), std::min(field.size(), sizeof value));
    return value;
}

// One end of a socket pair. Both functions block.
class Channel {
public:
    explicit Channel(FileDescriptor socket = FileDescriptor{}) : socket_{std::move(socket)} {}

    // Does nothing if the other end is closed.
    void send(const Message& message) const;

    // Returns nothing if the other end is closed.
    std::optional<Message> receive() const;

    int get_descriptor() const { return socket_.get(); }

private:
    FileDescriptor socket_;
};

}  // namespace engine
