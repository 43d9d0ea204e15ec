#pragma once

#include "engine/console/ui.hpp"

namespace engine {

// Draws the panel shown before a run's first input: `heading` if it is not empty, `hint`, and the
// controls. It avoids the player and the hazards, and stays behind any that it cannot avoid.
void draw_start_card(Canvas& canvas, Ui& ui, const RunRenderer& renderer, std::string_view heading,
                     std::string_view hint);

}  // namespace engine
