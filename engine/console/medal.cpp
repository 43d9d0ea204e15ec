#include "engine/console/medal.hpp"

#include "engine/console/resources.hpp"
#include "engine/core/magnify.hpp"

namespace engine {

std::optional<std::size_t> find_medal(const Cartridge& cartridge, int points) {
    if (!cartridge.medals || points < cartridge.medals->front()) {
        return std::nullopt;
    }
    return std::ranges::upper_bound(*cartridge.medals, points) - cartridge.medals->begin() - 1;
}

void draw_medal(Canvas& canvas, std::size_t medal, Point corner, int zoom) {
    const Sheet& medals = console_resources.get_sheet("medals", {medal_width, medal_width});
    draw_magnified(canvas, medals.at(static_cast<int>(medal)), corner, zoom);
}

}  // namespace engine
