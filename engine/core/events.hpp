// A game reports what happened on a tick. The console chooses the sound and the effect.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/body.hpp"
#include "engine/core/resources.hpp"

namespace engine {

enum class EventKind {
    appear,    // a prize appeared, and is highlighted
    collect,   // the player took a prize
    graze,     // the player brushed past a hazard
    pop,       // a hazard was destroyed
    pass,      // the player got past something
    jump,      // the player jumped or flapped
    land,      // the player came down on the ground
    warning,   // a hazard is about to enter
    level_up,  // a new level began
};

struct Event {
    EventKind kind;
    Rect where;      // in world units
    int points = 0;  // shown floating up, if above 0
    int chain = 0;   // 1, 2, 3... for each one in a row: it scales the effect
};

// Holds both bodies as they met, because by the end of the tick they may be gone.
struct Hit {
    Body player;
    std::optional<Body> hazard{};
    std::string_view cause{};  // in place of a hazard: "the floor", "a pit"

    std::vector<Body> bodies() const {
        return hazard ? std::vector{player, *hazard} : std::vector{player};
    }

    bool happens_under(Hitbox hitbox) const { return !hazard || is_hit(player, *hazard, hitbox); }
};

struct Pickup {
    Body player;
    Body prize;
};

struct Events {
    std::vector<Event> happenings;
    std::vector<Hit> hits;
    std::vector<Pickup> pickups;
    std::vector<const Resource*> sounds;  // the game's own; they replace those of `happenings`
};

}  // namespace engine
