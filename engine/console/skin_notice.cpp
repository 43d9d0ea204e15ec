#include "engine/console/skin_notice.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/replay/run.hpp"

namespace engine {

std::optional<std::string> describe_ignored_skin(const Cartridge& cartridge) {
    constexpr int search_seconds = 5;  // a body may appear after the first tick
    const auto has_skin_cell = [](const Body& body) { return body.picture.skin_cell.has_value(); };
    for (Run run{{&cartridge}};; run.step({})) {
        if (std::ranges::any_of(run.bodies(), has_skin_cell)) {
            return std::nullopt;
        }
        if (run.is_over() || run.tick() >= search_seconds * cartridge.ticks_per_second) {
            return concat(cartridge.title, " ignores the --sprites sheet");
        }
    }
}

}  // namespace engine
