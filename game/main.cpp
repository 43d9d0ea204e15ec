// New here? Read game/hunt/app.cpp first, then docs/architecture.md.
#include "engine/devtools/commands.hpp"
#include "game/config.hpp"

int main(int argc, char** argv) {
    return engine::run_desktop_with_devtools(game::make_console_config(), argc, argv);
}
