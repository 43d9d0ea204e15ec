#include "engine/devtools/channel.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstdint>

namespace engine {

namespace {

// A game with undefined behaviour can corrupt what its worker sends.
constexpr std::uint32_t max_field_bytes = 16 << 20;

std::optional<std::string> receive_bytes(int socket, std::size_t count) {
    std::string bytes(count, '\0');
    for (std::size_t offset = 0; offset < count;) {
        const ssize_t received = recv(socket, &bytes[offset], count - offset, 0);
        if (received > 0) {
            offset += received;
        } else if (received == 0 || errno != EINTR) {
            return std::nullopt;
        }
    }
    return bytes;
}

std::optional<std::uint32_t> receive_size(int socket) {
    const auto size =
        receive_bytes(socket, sizeof(std::uint32_t)).transform(decode_field<std::uint32_t>);
    return size <= max_field_bytes ? size : std::nullopt;
}

}  // namespace

void Channel::send(const Message& message) const {
    std::string bytes = encode_field(static_cast<std::uint32_t>(message.size()));
    for (const std::string& field : message) {
        bytes += encode_field(static_cast<std::uint32_t>(field.size())) + field;
    }
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t sent = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent >= 0) {
            rest.remove_prefix(sent);
        } else if (errno != EINTR) {
            return;
        }
    }
}

std::optional<Message> Channel::receive() const {
    const std::optional<std::uint32_t> field_count = receive_size(socket_.get());
    Message message;
    while (message.size() < field_count) {
        std::optional<std::string> field =
            receive_size(socket_.get()).and_then([this](std::size_t size) {
                return receive_bytes(socket_.get(), size);
            });
        if (!field) {
            return std::nullopt;
        }
        message.push_back(std::move(*field));
    }
    return message.empty() ? std::nullopt : std::optional{std::move(message)};
}

}  // namespace engine
