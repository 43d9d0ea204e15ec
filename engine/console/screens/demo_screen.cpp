#include "engine/console/demo.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

class DemoScreen : public Screen {
public:
    DemoScreen(const Ui& ui, const Cartridge& cartridge)
        : ui_{ui},
          demo_{cartridge, ui.get_skin()},
          rate_{std::max(cartridge.ticks_per_second, menu_rate)} {}

    ScreenTransition update(const Controls& controls) override {
        demo_.advance_one_tick(rate_);
        return !controls.keys.empty() || demo_.has_ended() ? close_screen() : ScreenTransition{};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_run(canvas, demo_.get_renderer());
        constexpr int y = screen_height - line_height - 2;
        draw_heading(canvas, caption, y, colour::yellow, 1);
        reveal_bodies_in(canvas, demo_.get_renderer(), {0, y - 1, screen_width, line_height + 1});
    }

    ScreenProperties get_properties() const override {
        return {.ticks_per_second = rate_, .title = "Demo", .status = std::string{caption}};
    }

private:
    static constexpr std::string_view caption = "A bot is playing. Press any key.";

    const Ui& ui_;
    Demo demo_;
    int rate_;
};

}  // namespace

ScreenFactory make_demo_screen(const Cartridge& cartridge) {
    return [&cartridge](Services& services) {
        return std::make_unique<DemoScreen>(services.ui, cartridge);
    };
}

}  // namespace engine
