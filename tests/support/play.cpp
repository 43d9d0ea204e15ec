#include "tests/support/play.hpp"

#include "engine/core/font.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/replay/trace.hpp"
#include "game/cartridges.hpp"
#include "tests/support/files.hpp"

namespace test {

using namespace engine;

namespace {

bool has_text_at(const Canvas& canvas, const Canvas& text_mask, Point first_ink, Point at) {
    const Colour ink = canvas.at(at.x + first_ink.x, at.y + first_ink.y);
    for (int y = 0; y < text_mask.height(); ++y) {
        for (int x = 0; x < text_mask.width(); ++x) {
            if ((canvas.at(at.x + x, at.y + y) == ink) != (text_mask.at(x, y) == colour::white)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

const engine::Cartridge* get_cartridge(std::string_view id) {
    return &game::cartridges()[find_name(list_cartridge_ids(game::cartridges()), id).value()];
}

engine::Replay make_random_replay(const engine::Cartridge& cartridge, std::uint32_t seed, int ticks,
                                  bool toggles) {
    Random random{seed};
    engine::Replay replay{.setup = {&cartridge, seed, static_cast<Hitbox>(seed % 2)}};
    while (replay.input.ticks() < ticks) {
        Buttons held;
        for (int button = 0; button < (toggles ? 6 : 5); ++button) {
            if (random.between(0, 2) == 0) {
                held.add(static_cast<Button>(button));
            }
        }
        replay.input.append(held, std::min(random.between(1, 25), ticks - replay.input.ticks()));
    }
    return replay;
}

engine::Replay read_golden_replay(const std::string& name) {
    return engine::read_replay(source_directory / "tests/golden/replays-1" / (name + ".toml"),
                               game::cartridges());
}

engine::Replay read_demo(std::string_view id) {
    return engine::read_replay(source_directory / "res/demos" / concat(id, ".toml"),
                               game::cartridges());
}

std::string make_trace(const engine::Replay& replay) {
    std::string trace;
    engine::write_trace(replay, [&](std::string_view piece) { trace += piece; });
    return trace;
}

std::optional<Point> find_text(const Canvas& canvas, std::string_view text) {
    Canvas text_mask{text_width(text), glyph_height};
    text_mask.text(text, 0, 0, colour::white);
    const std::span<const Colour> pixels = text_mask.pixels();
    const auto first = static_cast<int>(std::ranges::find(pixels, colour::white) - pixels.begin());
    const Point first_ink{first % text_mask.width(), first / text_mask.width()};
    for (int y = 0; y + text_mask.height() <= canvas.height(); ++y) {
        for (int x = 0; x + text_mask.width() <= canvas.width(); ++x) {
            if (has_text_at(canvas, text_mask, first_ink, {x, y})) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

bool shows(const Canvas& canvas, std::string_view text) {
    return find_text(canvas, text).has_value();
}

bool shows(const Canvas& canvas, const Sprite& sprite, Point corner, Flip flip) {
    Canvas with_sprite = canvas;
    with_sprite.sprite(sprite, corner.x, corner.y, flip);
    return with_sprite == canvas;
}

}  // namespace test
