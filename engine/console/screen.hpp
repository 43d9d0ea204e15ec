#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/console/controls.hpp"
#include "engine/console/pacer.hpp"
#include "engine/core/canvas.hpp"
#include "engine/core/resources.hpp"

namespace engine {

class RunRenderer;
class Screen;
struct Services;

// Constructs a screen, and passes it those of the services that it uses.
using ScreenFactory = std::function<std::unique_ptr<Screen>(Services& services)>;

// Closes screens from the top of the stack, then opens one. The default value does neither.
struct ScreenTransition {
    enum class Close { nothing, this_screen, all_but_menu, everything };

    Close close = Close::nothing;
    ScreenFactory open{};
};

inline ScreenTransition open_screen(ScreenFactory screen) {
    return {ScreenTransition::Close::nothing, std::move(screen)};
}
inline ScreenTransition close_screen(ScreenFactory replacement = {}) {
    return {ScreenTransition::Close::this_screen, std::move(replacement)};
}
inline ScreenTransition return_to_menu(ScreenFactory next_screen = {}) {
    return {ScreenTransition::Close::all_but_menu, std::move(next_screen)};
}

struct Replay;

// The run on the screen is the first `tick` ticks of `replay`.
struct ShownRun {
    const Replay* replay = nullptr;
    int tick = 0;
};

struct ScreenProperties {
    InputMode input = InputMode::menu;
    int ticks_per_second = menu_rate;
    std::string title{};   // if empty, the title of the screen below
    std::string status{};  // the content as plain text; if empty, the title
    const Resource* tune = nullptr;
    bool inherits_tune = true;  // ignores `tune`, and continues that of the screen below
    bool pauses_tune = false;
    bool is_recorded = true;                // its frames appear in GIFs
    bool is_dialog = false;                 // drawn over the background of the screen below
    bool is_playing = false;                // a run is advancing
    const RunRenderer* live_run = nullptr;  // a run that notices must not cover
    ShownRun shown_run{};                   // if null, that of the screen below
};

class Screen {
public:
    virtual ~Screen() = default;

    virtual ScreenTransition update(const Controls& controls) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual ScreenProperties get_properties() const = 0;

    // What shows behind a dialog.
    virtual void draw_background(Canvas& canvas) const { draw(canvas); }

    virtual ScreenTransition handle_focus_loss() { return {}; }

    // Called before the screen is removed from the stack, also when the program exits.
    virtual void handle_close() {}
};

}  // namespace engine
