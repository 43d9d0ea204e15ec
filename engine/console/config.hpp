#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/console/screen.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// A menu entry that is not a game.
struct ExtraScreen {
    std::string_view id;
    std::string_view title;
    std::string_view hint;
    ScreenFactory open;
    void (*draw_preview)(Canvas& canvas, Rect area, const Skin& skin, int ticks) = nullptr;
};

// What distinguishes one program built on the console from another.
struct ConsoleConfig {
    std::string_view id;  // names the executable and the data directory
    std::string_view title;
    Cartridges cartridges;  // at least one, in menu order; the first is the default choice
    std::string_view description = "A game for the Candy Hunt console.";  // for --help
    std::vector<ExtraScreen> extra_screens{};
    void (*draw_logo)(Canvas& canvas, int ticks) = nullptr;  // null draws the title as text
    Canvas (*make_icon)() = nullptr;    // square; null uses the title's initial
    std::string_view storage_prefix{};  // keeps a learner's data apart, whatever the id
    bool has_frozen_rules = true;  // if false, a stored score that changes on replay is no error

    std::string get_storage_name() const { return std::string{storage_prefix}.append(id); }

    // The ids of the cartridges, then those of the extra screens.
    std::vector<std::string_view> list_choice_ids() const {
        std::vector<std::string_view> ids = list_cartridge_ids(cartridges);
        for (const ExtraScreen& screen : extra_screens) {
            ids.push_back(screen.id);
        }
        return ids;
    }
};

// The program's own icon, or else the initial of its title.
Canvas make_window_icon(const ConsoleConfig& config);

// What a command line or a link requests. With no target set, the menu opens.
struct LaunchOptions {
    const Cartridge* cartridge = nullptr;
    bool daily = false;               // of `cartridge`, or else of the first one
    std::string_view extra_screen{};  // an ExtraScreen's id
    std::optional<Replay> watch{};
    std::optional<Replay> race{};
    std::optional<Replay> resume{};  // play continues after its last tick

    // Overrides for one launch, which are never saved.
    std::optional<std::uint32_t> seed{};
    std::optional<Hitbox> hitbox{};
    std::optional<bool> fullscreen{};
    bool mute = false;
    bool show_boxes = false;
};

}  // namespace engine
