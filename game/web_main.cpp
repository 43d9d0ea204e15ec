#include "engine/web/web.hpp"
#include "game/config.hpp"

engine::ConsoleConfig engine::make_web_config() {
    return game::make_console_config();
}
