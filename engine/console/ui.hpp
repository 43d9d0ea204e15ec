#pragma once

#include "engine/console/controls.hpp"
#include "engine/console/notices.hpp"
#include "engine/console/render/run_renderer.hpp"
#include "engine/console/settings.hpp"
#include "engine/console/sounds.hpp"

namespace engine {

// A key's label and its effect. A hint with no label is omitted.
struct KeyHint {
    std::string label;
    std::string_view effect;
    std::optional<Control> control{};  // what a click on the hint presses
};

// The width of a row of hints, with the widest gaps.
int measure_hints(std::span<const KeyHint> hints);

// Draws the player and the hazards in front of an overlay that covers `area`.
void reveal_bodies_in(Canvas& canvas, const RunRenderer& renderer, Rect area);

// The presentation that all screens share: sounds, notices, key hints and the skin.
class Ui {
public:
    Ui(const Settings& settings, Notices& notices) : settings_{settings}, notices_{notices} {}

    // `name` is that of a console sound, such as "select".
    void play_sound(std::string_view name) { sounds_.push_back({name}); }
    void play_run_sounds(const Run& run) { append_run_sounds(run, sounds_); }
    void show_notice(std::string_view text) { notices_.show(text); }

    const Skin& get_skin() const { return skin_; }
    void draw_run(Canvas& canvas, const RunRenderer& renderer) const;

    // These name the keys of the device that was used last.
    bool is_using_pad() const { return reader_.is_using_pad(); }
    KeyHint make_hint(Control control, std::string_view effect,
                      InputMode mode = InputMode::menu) const;
    std::string get_key_label(const KeyName& key) const {
        return format_key_label(key, key_labels_);
    }

    // One centred row. Each hint is clickable until the next frame.
    void draw_hints(Canvas& canvas, std::vector<KeyHint> hints, int y);

    // Clears the canvas, and draws a title bar at the top and the hints at the bottom.
    void draw_page(Canvas& canvas, std::string_view title, std::vector<KeyHint> hints);

private:
    friend class Console;  // supplies the input and the skin, and takes the sounds

    const Settings& settings_;
    Notices& notices_;
    ControlReader reader_;
    KeyLabels key_labels_;
    Skin skin_;
    std::vector<Sound> sounds_;
    std::string hints_text_;  // those of the current frame, for the status text
};

}  // namespace engine
