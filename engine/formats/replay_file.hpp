// Replays as TOML files. docs/replays.md describes the format.
#pragma once

#include <filesystem>

#include "engine/replay/replay.hpp"

namespace engine {

// Both throw a FileError that names the file, the line and the cause.
Replay parse_replay(std::string_view text, const std::filesystem::path& name,
                    Cartridges cartridges);
Replay read_replay(const std::filesystem::path& path, Cartridges cartridges);

std::string format_replay(const Replay& replay);

}  // namespace engine
