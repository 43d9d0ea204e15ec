#include "engine/console/render/hitbox_tally.hpp"

#include <utility>

namespace engine {

std::optional<Callout> HitboxTally::update(const Run& run, const Scene& scene) {
    const std::optional<Callout> escape = count_escapes(run);
    const std::optional<Callout> phantom = count_phantoms(run, scene);
    return phantom ? phantom : escape;
}

// A hazard crosses the full shape on its way to the shrunken one, so an escape counts only once
// the two have parted.
std::optional<Callout> HitboxTally::count_escapes(const Run& run) {
    if (run.hitbox() == Hitbox::full) {
        contact_ = Contact::none;
        return std::nullopt;
    }
    // Reused, because this runs on every tick of a replay that is being opened.
    thread_local std::vector<Body> bodies;
    bodies.clear();
    run.game().list_bodies(bodies);
    const auto meets_hazard = [](Hitbox hitbox) {
        return std::ranges::any_of(bodies, [hitbox](const Body& body) {
            return body.role == Role::hazard && bodies.front().role == Role::player &&
                   is_hit(bodies.front(), body, hitbox);
        });
    };

    const bool is_in_contact = meets_hazard(Hitbox::full);
    if (!run.events().hits.empty() || (is_in_contact && meets_hazard(Hitbox::shrunken))) {
        contact_ = Contact::hit;
    } else if (!is_in_contact) {
        if (std::exchange(contact_, Contact::none) == Contact::spared && !bodies.empty()) {
            ++escape_count_;
            return Callout{Callout::Kind::escape, bodies.front().box};
        }
    } else if (contact_ == Contact::none) {
        contact_ = Contact::spared;
    }
    return std::nullopt;
}

std::optional<Callout> HitboxTally::count_phantoms(const Run& run, const Scene& scene) {
    std::optional<Callout> callout;
    for (const Pickup& pickup : run.events().pickups) {
        if (scene.count_shared_pixels(pickup.player, pickup.prize) == 0) {
            ++phantom_count_;
            callout = {Callout::Kind::phantom_pickup, pickup.player.box};
        }
    }
    const auto is_phantom = [&scene](const Hit& hit) {
        return hit.hazard && scene.count_shared_pixels(hit.player, *hit.hazard) == 0;
    };
    if (const auto& hits = run.events().hits;
        !hits.empty() && std::ranges::all_of(hits, is_phantom)) {
        ++phantom_count_;
        callout = {Callout::Kind::phantom_hit, hits.front().player.box};
    }
    return run.hitbox() == Hitbox::full ? callout : std::nullopt;
}

}  // namespace engine
