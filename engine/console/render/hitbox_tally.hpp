// Counts the moments at which the choice of hitbox decided something.
#pragma once

#include <optional>

#include "engine/replay/run.hpp"

namespace engine {

struct Callout {
    enum class Kind {
        escape,         // the full shapes met and parted, and the shrunken ones never did
        phantom_hit,    // a hit with no pixels touching
        phantom_pickup  // a prize taken with no pixels touching
    };

    Kind kind;
    Rect where;  // the player's box, in world units
};

class HitboxTally {
public:
    // Call after each tick. Returns what the player should be told about it.
    std::optional<Callout> update(const Run& run, const Scene& scene);

    // Whether the full hitbox would be hit right now. If so, the run has a player.
    bool is_escaping() const { return contact_ == Contact::spared; }

    int get_escape_count() const { return escape_count_; }
    int get_phantom_count() const { return phantom_count_; }

private:
    // With the hazards that the player's full shape overlaps.
    enum class Contact { none, spared, hit };

    std::optional<Callout> count_escapes(const Run& run);
    std::optional<Callout> count_phantoms(const Run& run, const Scene& scene);

    Contact contact_ = Contact::none;
    int escape_count_ = 0;
    int phantom_count_ = 0;
};

}  // namespace engine
