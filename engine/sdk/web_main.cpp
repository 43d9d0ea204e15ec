#include "engine/sdk/game_config.hpp"
#include "engine/web/web.hpp"

engine::ConsoleConfig engine::make_web_config() {
    return sdk::make_linked_game_config();
}
