#include "engine/desktop/desktop.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/sdk/game_config.hpp"

int main(int argc, char** argv) {
    int status = 1;
    engine::run_program(engine::sdk::game_names.id, [&] {
        status = engine::run_desktop(engine::sdk::make_linked_game_config(), argc, argv);
    });
    return status;
}
