// Rebinding. The menu keys work whatever is bound, so the reset is always reachable.
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int capture_timeout_ticks = 5 * menu_rate;
constexpr int max_key_list_width = 96;
constexpr Rect buttons_list_area{6, 13, screen_width - 12, 96};

std::string get_control_label(Control control) {
    return control == Control::gif
               ? "GIF"
               : capitalise_text(control_names[static_cast<std::size_t>(control)]);
}

class ButtonsScreen : public Screen {
public:
    ButtonsScreen(Ui& ui, SettingsStore& settings)
        : ui_{ui}, settings_{settings}, list_{ui, buttons_list_area, make_items()} {}

    ScreenTransition update(const Controls& controls) override {
        if (captured_control_) {
            capture_key(*captured_control_, controls);
            return {};
        }
        return controls.has(Control::pause) ? close_screen() : list_.update(controls);
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_page(
            canvas, ui_.is_using_pad() ? "Buttons: gamepad" : "Buttons: keyboard",
            {ui_.make_hint(Control::action, "change"), ui_.make_hint(Control::pause, "back")});
        list_.draw(canvas);
        if (captured_control_) {
            draw_panel(canvas, {14, 44, screen_width - 28, 32}, colour::yellow);
            draw_centred(canvas, prompt, 49, colour::white);
            draw_centred(canvas, get_control_label(*captured_control_), 57, colour::yellow);
            ui_.draw_hints(canvas, {ui_.make_hint(Control::pause, "cancel")}, 66);
        }
    }

    ScreenProperties get_properties() const override {
        return {.input = captured_control_ ? InputMode::capture : InputMode::menu,
                .status = concat(captured_control_ ? prompt : "Buttons.", ' ',
                                 list_.describe_selection()),
                .is_recorded = false};
    }

private:
    static constexpr std::string_view prompt = "Press a key or a pad button for";

    std::vector<MenuItem> make_items() {
        std::vector<MenuItem> items;
        for (std::size_t i = 0; i < control_names.size(); ++i) {
            const auto control = static_cast<Control>(i);
            const auto start_capture = [this, control] {
                captured_control_ = control;
                remaining_ticks_ = capture_timeout_ticks;
            };
            items.push_back({.label = get_control_label(control),
                             .choose = start_capture,
                             .get_value = [this, control] { return format_keys(control); }});
        }
        const auto reset_bindings = [this] {
            settings_.set(&Settings::bindings, Bindings::make_default());
            ui_.show_notice("The buttons are reset");
        };
        items.push_back({"Reset the buttons", confirm_reset("Reset the buttons?", reset_bindings)});
        items.push_back({"Back", close_screen()});
        return items;
    }

    // The keys of the device in use, as many as fit.
    std::string format_keys(Control control) const {
        std::string text = control == Control::pause ? ui_.make_hint(control, "").label : "";
        for (const KeyName& key : settings_.get().bindings.get_keys(control)) {
            const std::string longer =
                concat(text, text.empty() ? "" : "  ", ui_.get_key_label(key));
            if (is_pad_key(key) == ui_.is_using_pad() && text_width(longer) <= max_key_list_width) {
                text = longer;
            }
        }
        return text.empty() ? "-" : text;
    }

    void capture_key(Control control, const Controls& controls) {
        if (!controls.keys.empty() && !Bindings::is_reserved(controls.keys.front())) {
            settings_.update([&](Settings& settings) {
                settings.bindings.rebind(control, controls.keys.front());
            });
            ui_.play_sound("select");
        }
        if (!controls.keys.empty() || controls.has(Control::pause) || --remaining_ticks_ == 0) {
            captured_control_.reset();
        }
    }

    Ui& ui_;
    SettingsStore& settings_;
    MenuList list_;
    std::optional<Control> captured_control_;
    int remaining_ticks_ = 0;
};

}  // namespace

ScreenFactory make_buttons_screen() {
    return [](Services& services) {
        return std::make_unique<ButtonsScreen>(services.ui, services.settings);
    };
}

}  // namespace engine
