#include "engine/core/text.hpp"
#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/replay/replay_code.hpp"

namespace engine {

Replay load_run_argument(const std::string& argument, Cartridges cartridges) {
    std::error_code ignored;  // a long code exceeds the limit on a file name
    if (!std::filesystem::exists(argument, ignored) && is_replay_code_or_link(argument)) {
        auto replay = decode_replay_code(argument, cartridges);
        return replay ? std::move(*replay) : throw std::runtime_error{replay.error()};
    }
    const std::string text = read_file(argument, max_replay_bytes);
    reject_wide_encoding(text, argument);
    // A file may hold a code too, since the system limits the length of an argument.
    const std::vector<Line> lines = list_content_lines(text);
    if (lines.size() == 1 && is_replay_code_or_link(lines.front().text)) {
        auto replay = decode_replay_code(lines.front().text, cartridges);
        return replay ? std::move(*replay) : throw FileError{argument, replay.error()};
    }
    return parse_replay(text, argument, cartridges);
}

void run_encode_command(const ConsoleConfig& config, const Arguments& arguments) {
    print(encode_replay_code(load_run_argument(arguments.run, config.cartridges)) + '\n');
}

}  // namespace engine
