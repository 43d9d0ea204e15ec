// The factories of the console's screens. Each screen is defined in a file of its own.
#pragma once

#include "engine/console/menu_list.hpp"
#include "engine/console/services.hpp"

namespace engine {

struct PlayOptions {
    const Cartridge* cartridge;
    std::optional<std::uint32_t> seed{};  // by default the launch's, or else a random one
    bool is_daily = false;
    std::shared_ptr<const Replay> rival{};   // races this replay, with its seed and hitbox
    std::shared_ptr<const Replay> source{};  // continues this replay, unranked...
    int source_tick = 0;                     // ...after this tick
    bool has_start_card = true;              // false leaves the whole frame visible
};

struct RunResult {
    RunRenderer renderer;
    Replay replay;
    PlayOptions retry_options;
    std::optional<int> rival_score;
};

struct DialogOptions {
    std::string title;
    int width;
    std::vector<MenuItem> items;
    bool has_shortcut_items = false;  // adds what a keyboard has keys for, for gamepads and touch
    ControlSet closing_controls{Control::pause};
    bool pauses_tune = true;
};

// Opens a dialog that asks `question`, and calls `reset` only if the player agrees.
ScreenTransition confirm_reset(std::string question, std::function<void()> reset);

ScreenFactory make_menu_screen();
ScreenFactory make_demo_screen(const Cartridge& cartridge);
ScreenFactory make_scores_screen();
ScreenFactory make_options_screen();
ScreenFactory make_buttons_screen();
ScreenFactory make_play_screen(PlayOptions options);
ScreenFactory make_race_screen(const Replay& rival, bool is_daily = false);
ScreenFactory make_game_over_screen(RunResult result);
ScreenFactory make_review_screen(const HitRecord& record);
ScreenFactory make_viewer_screen(Replay replay);

// A menu over the current screen.
ScreenFactory make_dialog_screen(DialogOptions options);

// The title ("Classic - hits taken: 0"), tick rate and tune of a screen that shows `run`.
ScreenProperties get_run_properties(const Run& run);

}  // namespace engine
