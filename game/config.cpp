#include "game/config.hpp"

#include "game/cartridges.hpp"
#include "game/lab/lab_screen.hpp"
#include "game/logo.hpp"

namespace game {

engine::ConsoleConfig make_console_config() {
    return {.id = "candy-hunt",
            .title = "Candy Hunt",
            .cartridges = cartridges(),
            .description = "A small fantasy console about hitboxes.",
            .extra_screens = {make_lab_screen()},
            .draw_logo = draw_logo,
            .make_icon = make_icon};
}

}  // namespace game
