#include "engine/formats/replay_file.hpp"

#include <limits>

#include "engine/core/text.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/toml_file.hpp"

namespace engine {

namespace {

constexpr std::array<std::string_view, 8> replay_keys{"format", "game",  "seed", "hitbox",
                                                      "input",  "score", "date", "ranked"};
constexpr std::string_view row_example = R"(such as [10, "left", "up"])";

InputLog read_input(const TomlFile& file, const toml::node& node, const Cartridge& cartridge) {
    const toml::array* const rows = node.as_array();
    if (rows == nullptr) {
        file.fail(node, concat("input must be a list of rows ", row_example));
    }
    InputLog input;
    for (const toml::node& row_node : *rows) {
        const toml::array* const row = row_node.as_array();
        if (row == nullptr || row->empty()) {
            file.fail(row_node, concat("each item of input must be a row ", row_example));
        }
        const std::optional<std::int64_t> ticks = row->front().value_exact<std::int64_t>();
        if (!ticks || *ticks < 1) {
            file.fail(row->front(), "a row must start with a whole number of ticks, from 1");
        }
        if (*ticks > get_max_ticks(cartridge) - input.ticks()) {
            file.fail(row->front(), concat("the input passes the limit of ", max_replay_hours,
                                           " hours (", get_max_ticks(cartridge), " ticks)"));
        }
        Buttons held;
        for (auto name = row->begin() + 1; name != row->end(); ++name) {
            held.add(static_cast<Button>(file.read_choice(*name, "button", button_names)));
        }
        input.append(held, static_cast<int>(*ticks));
    }
    return input;
}

}  // namespace

Replay parse_replay(std::string_view text, const std::filesystem::path& name,
                    Cartridges cartridges) {
    const TomlFile file{text, name};
    file.check_format(replay_format);
    file.check_keys(file.root(), replay_keys);

    const std::vector<std::string_view> ids = list_cartridge_ids(cartridges);
    const toml::node& game = file.require("game", concat("one of ", list_choices(ids)));
    Replay replay{.setup = {.cartridge = &cartridges[file.read_choice(game, "game", ids)]}};

    constexpr std::uint32_t max_seed = std::numeric_limits<std::uint32_t>::max();
    const toml::node& seed = file.require("seed", concat("a whole number from 0 to ", max_seed));
    replay.setup.seed = static_cast<std::uint32_t>(file.read_integer(seed, "seed", 0, max_seed));

    if (const toml::node* hitbox = file.find("hitbox")) {
        replay.setup.hitbox =
            static_cast<Hitbox>(file.read_choice(*hitbox, "hitbox", hitbox_names));
    }
    if (const toml::node* input = file.find("input")) {
        replay.input = read_input(file, *input, *replay.setup.cartridge);
    }
    if (const toml::node* score = file.find("score")) {
        replay.score = static_cast<int>(
            file.read_integer(*score, "score", 0, std::numeric_limits<int>::max()));
    }
    if (const toml::node* date = file.find("date")) {
        replay.date = file.read_date(*date, "date");
    }
    if (const toml::node* ranked = file.find("ranked")) {
        replay.ranked = file.read_boolean(*ranked, "ranked");
    }
    return replay;
}

Replay read_replay(const std::filesystem::path& path, Cartridges cartridges) {
    return parse_replay(read_file(path, max_replay_bytes), path, cartridges);
}

// Written by hand to get a row on each line. Every value is a number or one of our own names.
std::string format_replay(const Replay& replay) {
    const Setup& setup = replay.setup;
    std::string text =
        concat("format = ", replay_format, "\ngame = \"", setup.cartridge->id,
               "\"\nseed = ", setup.seed, "\nhitbox = \"", name_of(setup.hitbox), "\"\n");
    if (replay.score) {
        text += concat("score = ", *replay.score, '\n');
    }
    if (replay.date) {
        text += concat("date = ", format_iso_date(*replay.date), '\n');
    }
    if (!replay.ranked) {
        text += "ranked = false\n";
    }
    text += "input = [\n";
    int tick = 0;
    for (const InputLog::InputSegment segment : replay.input.segments()) {
        text += format_input_row(segment.last_tick - tick, segment.held);
        tick = segment.last_tick;
    }
    return text + "]\n";
}

}  // namespace engine
