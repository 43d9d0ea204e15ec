// The one table of games. The menu, the command line, scores and replays all read it.
#include "game/cartridges.hpp"

#include "game/flap/flap.hpp"
#include "game/hop/hop.hpp"
#include "game/hunt/app.hpp"
#include "game/hunt/hunt.hpp"
#include "game/meteors/meteors.hpp"
#include "game/midnight/midnight.hpp"

namespace game {

using namespace engine;
namespace {

constexpr std::array table{
    Cartridge{.id = "midnight",
              .title = "Midnight",
              .make = make_game<midnight::Midnight>,
              .hint = "Take your candy to the lit porch.",
              .controls = {.horizontal = "walk", .vertical = "walk", .action = "duck"},
              .resources = &midnight::resources,
              .tune = "tunes/street1",
              .demo = "demo",
              .medals = Medals{1500, 5000, 15000, 22000}},
    Cartridge{.id = "classic",
              .title = "Classic",
              .make = hunt::make_classic,
              .hint = "Eat candy. Keep away from the ghosts.",
              .resources = &hunt::resources,
              .tune = "classic",
              .demo = "classic_demo",
              .medals = Medals{10, 20, 30, 50}},
    Cartridge{.id = "arcade",
              .title = "Arcade",
              .make = hunt::make_arcade,
              .hint = "Graze ghosts, then pop them with candy.",
              .resources = &hunt::resources,
              .tune = "arcade",
              .demo = "arcade_demo",
              .medals = Medals{400, 800, 1900, 3000}},
    Cartridge{.id = "practice",
              .title = "Practice",
              .make = make_game<hunt::App>,
              .hint = "Eat candy in peace. Try both hitboxes.",
              .resources = &hunt::resources,
              .tune = "practice",
              .demo = "practice_demo",
              .ranked = false},
    Cartridge{.id = "meteors",
              .title = "Meteors",
              .make = meteors::make_meteors,
              .hint = "Dodge meteors. Catch stars in a row.",
              .controls = {.horizontal = "fly", .vertical = "fly"},
              .ticks_per_second = 60,
              .resources = &meteors::resources,
              .tune = "tune",
              .demo = "demo",
              .medals = Medals{150, 350, 600, 1000}},
    Cartridge{.id = "hop",
              .title = "Hop",
              .make = hop::make_hop,
              .hint = "Run right, jump for candy, and get home.",
              .controls = {.horizontal = "run", .vertical = "", .action = "jump"},
              .up_is_action = true,
              .ticks_per_second = 60,
              .resources = &hop::resources,
              .tune = "tune",
              .demo = "demo",
              .medals = Medals{1500, 3000, 4500, 5200}},
    Cartridge{.id = "flap",
              .title = "Flap",
              .make = flap::make_flap,
              .hint = "Press to flap. Fly through the gaps.",
              .controls = {.horizontal = "", .vertical = "", .action = "flap"},
              .up_is_action = true,
              .ticks_per_second = 60,
              .resources = &flap::resources,
              .tune = "tune",
              .demo = "demo",
              .medals = Medals{5, 15, 40, 100}},
};

}  // namespace

std::span<const Cartridge> cartridges() {
    return table;
}

}  // namespace game
