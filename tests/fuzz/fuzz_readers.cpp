// libFuzzer's entry to the readers that we wrote. tools/fuzz.sh builds it and picks one.
#include <cstdlib>
#include <fstream>
#include <map>

#include "engine/console/settings.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/pyxpal.hpp"
#include "engine/formats/pyxres_reader.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/formats/settings_file.hpp"
#include "engine/replay/replay.hpp"
#include "game/cartridges.hpp"
#include "game/hop/hop.hpp"
#include "tests/fuzz/fuzz_code.hpp"
#include "tests/fuzz/fuzz_image.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sheets.hpp"

namespace {

using namespace engine;

void require_true(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void fuzz_replay(std::string_view text) {
    const engine::Replay replay = engine::parse_replay(text, "fuzz", game::cartridges());
    const std::string written = format_replay(replay);
    try {
        require_true(format_replay(engine::parse_replay(written, "again", game::cartridges())) ==
                     written);
    } catch (const FileError&) {
        std::abort();
    }
    if (replay.input.ticks() < 2000) {
        play_back(replay);
    }
}

Settings parse_settings_text(std::string_view text) {
    std::vector<Setting> values;
    for (const SettingsFileEntry& entry : parse_settings_file(text, "fuzz").entries) {
        values.push_back({entry.name, entry.value});
    }
    return parse_settings(values, list_cartridge_ids(game::cartridges())).settings;
}

void fuzz_settings(std::string_view text) {
    const Settings settings = parse_settings_text(text);
    try {
        std::string written;
        for (const Setting& setting : list_settings(settings)) {
            written = edit_settings_text(written, "again", setting.name, setting.value);
        }
        require_true(parse_settings_text(written) == settings);
    } catch (const FileError&) {
        std::abort();
    }
    const SettingsFileValue keys = std::vector<std::string>{"a", "left"};
    const std::string edited = edit_settings_text(text, "fuzz", "keys.left", keys);
    require_true(std::ranges::any_of(
        parse_settings_file(edited, "edited").entries,
        [&](const auto& entry) { return entry.name == "keys.left" && entry.value == keys; }));
}

// Random bytes would never pass a zip's checksum, so anything but a zip becomes an entry of one.
void fuzz_pyxres(std::string_view bytes) {
    static const test::TemporaryDirectory directory;
    const char* const entry =
        bytes.starts_with('0') ? "pyxel_resource/image0" : "pyxel_resource.toml";
    read_pyxres(bytes.starts_with("PK") ? std::string{bytes} : test::zip_of(entry, bytes),
                directory / "fuzz.pyxres");
}

void fuzz_pyxpal(std::string_view text) {
    static const test::TemporaryDirectory directory;
    std::ofstream{directory / "fuzz.pyxpal", std::ios::binary} << text;
    require_true(!read_pyxel_palette(directory / "fuzz.pyxres").empty());
}

void fuzz_level(std::string_view text) {
    const std::array levels{game::hop::parse_level(text)};
    Context context{.random = Random{1}, .hitbox = Hitbox::full};
    const auto hop = game::hop::make_hop_with(context, levels);
    for (int tick = 0; tick < 200 && context.status.phase == Phase::playing; ++tick) {
        const Buttons held{Button::right, tick % 20 == 0 ? Button::action : Button::right};
        context.input = {held, held};
        hop->update(context);
    }
    Canvas canvas;
    hop->draw(canvas);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const name = std::getenv("READER");
    static const auto reader = std::map<std::string, void (*)(std::string_view)>{
        {"replay", fuzz_replay},
        {"code", [](std::string_view text) { test::fuzz_code(text, game::cartridges()); }},
        {"settings", fuzz_settings},
        {"pyxres", fuzz_pyxres},
        {"pyxpal", fuzz_pyxpal},
        {"aseprite", test::fuzz_image},
        {"gif", test::fuzz_image},
        {"p8", test::fuzz_image},
        {"text", test::fuzz_image},
        {"level", fuzz_level}}.at(name == nullptr ? "replay" : name);
    try {
        reader({bytes, size});
    } catch (const std::runtime_error&) {
        return 0;  // a refusal is a right answer
    }
    return 0;
}
