#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr Rect options_list_area{16, 15, screen_width - 32, 80};

MenuItem make_volume_item(SettingsStore& store, std::string label, int Settings::* volume,
                          std::string_view help) {
    const int& level = store.get().*volume;
    return {.label = std::move(label),
            .choose = [&, volume] { store.set(volume, (level + 1) % (max_volume + 1)); },
            .get_value = [&level] { return concat("← ", level, " →"); },
            .adjust = [&, volume](
                          int step) { store.set(volume, std::clamp(level + step, 0, max_volume)); },
            .help = help};
}

std::vector<MenuItem> make_option_items(Ui& ui, SettingsStore& store) {
    const Settings& current = store.get();
    const auto is_whole = [&current] { return current.scaling == Scaling::whole; };
    const auto reset_settings = [&] {
        store.update([](Settings& settings) {
            settings = {.last_choice = settings.last_choice,
                        .boxes = settings.boxes,
                        .muted = settings.muted};
        });
        ui.show_notice("Options and buttons are reset");
    };
    return {
        make_toggle_item(
            "Hitbox", [&current] { return concat(name_of(current.hitbox)); },
            [&] { store.set(&Settings::hitbox, other_than(current.hitbox)); },
            "The hitbox that the next run starts with."),
        make_volume_item(store, "Music", &Settings::music_volume, "How loud the tunes are."),
        make_volume_item(store, "Effects", &Settings::effects_volume,
                         "How loud everything else is."),
        make_flag_item(store, "Fullscreen", &Settings::fullscreen, "Fill the whole screen."),
        make_toggle_item(
            "Scaling", [is_whole] { return is_whole() ? "whole numbers" : "fit the window"; },
            [&store, is_whole] {
                store.set(&Settings::scaling, is_whole() ? Scaling::fit : Scaling::whole);
            },
            "Whole numbers keep every pixel square."),
        make_flag_item(store, "Shake", &Settings::shake, "The picture jolts at a hit."),
        make_flag_item(store, "Flashing", &Settings::flashing, "Small flashes at hits and pops."),
        {.label = "Buttons…",
         .transition = open_screen(make_buttons_screen()),
         .help = "Choose your own keys and pad buttons."},
        {.label = "Reset everything",
         .transition = confirm_reset("Reset everything?", reset_settings),
         .help = "Options and buttons. Scores are kept."},
        {"Back", close_screen()}};
}

class OptionsScreen : public Screen {
public:
    OptionsScreen(Ui& ui, SettingsStore& settings)
        : ui_{ui},
          settings_{settings},
          list_{ui, options_list_area, make_option_items(ui, settings)} {}

    ScreenTransition update(const Controls& controls) override {
        return controls.has(Control::pause) ? close_screen() : list_.update(controls);
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_page(canvas, get_heading(),
                      {{"↑↓", "choose"},
                       ui_.make_hint(Control::action, "change"),
                       ui_.make_hint(Control::pause, "back")});
        list_.draw(canvas);
        draw_centred(canvas, list_.get_selected_item().help, 101, colour::white);
    }

    ScreenProperties get_properties() const override {
        return {.status = concat(get_heading(), ". ", list_.describe_selection()),
                .is_recorded = false};
    }

private:
    std::string_view get_heading() const {
        return settings_.can_save() ? "Options" : "Options: changes cannot be saved";
    }

    Ui& ui_;
    const SettingsStore& settings_;
    MenuList list_;
};

}  // namespace

ScreenFactory make_options_screen() {
    return [](Services& services) {
        return std::make_unique<OptionsScreen>(services.ui, services.settings);
    };
}

}  // namespace engine
