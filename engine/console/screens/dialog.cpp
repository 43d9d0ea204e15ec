#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int dialog_title_height = 13;
constexpr int dialog_margin = 3;

Rect get_dialog_list_area(const DialogOptions& options) {
    const int height = static_cast<int>(options.items.size()) * MenuList::default_row_height;
    const int top = (screen_height - height + dialog_title_height - dialog_margin) / 2;
    return {screen_middle - options.width / 2, top, options.width, height};
}

void add_shortcut_items(std::vector<MenuItem>& items, SettingsStore& settings,
                        FrameRecorder& recorder) {
    items.push_back(make_flag_item(settings, "Show boxes", &Settings::boxes));
    items.push_back(make_flag_item(settings, "Mute", &Settings::muted));
    items.push_back(make_flag_item(settings, "Fullscreen", &Settings::fullscreen));
    if (recorder.can_export_gif()) {
        items.push_back({.label = "Save a GIF", .choose = [&recorder] { recorder.export_gif(); }});
    }
    items.push_back(
        {.label = "Save a screenshot", .choose = [&recorder] { recorder.export_last_frame(); }});
}

class DialogScreen : public Screen {
public:
    DialogScreen(Ui& ui, const DialogOptions& options)
        : title_{options.title},
          closing_controls_{options.closing_controls},
          pauses_tune_{options.pauses_tune},
          list_{ui, get_dialog_list_area(options), options.items} {}

    ScreenTransition update(const Controls& controls) override {
        const bool is_click_outside = controls.click && !controls.is_click_in(list_.get_area());
        return is_click_outside || (controls.pressed & closing_controls_).any()
                   ? close_screen()
                   : list_.update(controls);
    }

    void draw(Canvas& canvas) const override {
        const Rect list = list_.get_area();
        const Rect panel{list.x - dialog_margin, list.y - dialog_title_height,
                         list.w + 2 * dialog_margin, list.h + dialog_title_height + dialog_margin};
        draw_panel(canvas, panel);
        draw_centred(canvas, title_, panel.y + 4, colour::yellow);
        list_.draw(canvas);
    }

    ScreenProperties get_properties() const override {
        return {.status = concat(title_, ". ", list_.describe_selection()),
                .pauses_tune = pauses_tune_,
                .is_recorded = false,
                .is_dialog = true};
    }

private:
    std::string title_;
    ControlSet closing_controls_;
    bool pauses_tune_;
    MenuList list_;
};

}  // namespace

ScreenFactory make_dialog_screen(DialogOptions options) {
    return [base = std::move(options)](Services& services) {
        DialogOptions complete = base;
        if (complete.has_shortcut_items) {
            add_shortcut_items(complete.items, services.settings, services.frame_recorder);
        }
        return std::make_unique<DialogScreen>(services.ui, complete);
    };
}

ScreenTransition confirm_reset(std::string question, std::function<void()> reset) {
    return open_screen(make_dialog_screen(
        {.title = std::move(question),
         .width = 78,
         .items = {{"Cancel", close_screen()}, {"Yes, reset", close_screen(), std::move(reset)}},
         .pauses_tune = false}));
}

}  // namespace engine
