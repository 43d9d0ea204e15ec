#include "engine/console/config.hpp"

#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

Canvas make_window_icon(const ConsoleConfig& config) {
    if (config.make_icon != nullptr) {
        return config.make_icon();
    }
    constexpr int zoom = 4;
    const std::string_view initial = config.title.empty() ? "" : get_first_character(config.title);
    Canvas icon{32, 32, colour::navy};
    draw_outlined(icon, initial, {16 - text_width(initial) * zoom / 2, 6}, colour::yellow, zoom);
    return icon;
}

}  // namespace engine
