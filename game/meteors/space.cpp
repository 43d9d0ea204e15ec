#include "game/meteors/space.hpp"

#include "game/meteors/bodies.hpp"

namespace game::meteors {

using namespace engine;

void Space::update(Context& context) {
    ship_.fly(context.input);
    for (Meteor& meteor : meteors_) {
        meteor.fall();
    }
    for (Star& star : stars_) {
        star.fall();
    }
    catch_stars(context);
    take_hits(context);
    drop_what_has_left();
}

void Space::catch_stars(Context& context) {
    const auto is_caught = [this](const Star& star) { return is_hit(ship_.box(), star.box()); };
    for (const Star& star : stars_) {
        if (is_caught(star)) {
            // Only a growing streak gets the big show, which would otherwise keep hiding meteors.
            const bool grows = streak_ < longest_streak;
            streak_ += grows ? 1 : 0;
            context.add_score(streak_);
            context.emit({EventKind::collect, star.box(), streak_, grows ? streak_ : 0});
        }
    }
    std::erase_if(stars_, is_caught);
}

// A meteor is removed as it hits. Left in play, it would hit again on every tick of its way past.
void Space::take_hits(Context& context) {
    std::erase_if(meteors_, [&](const Meteor& meteor) {
        // Both shapes lie inside the boxes, which cost less to test than bodies cost to make.
        if (!is_hit(ship_.box(), meteor.box()) ||
            !context.check_hit(body_of(ship_), body_of(meteor))) {
            return false;
        }
        context.lose_life();
        streak_ = 0;
        return true;
    });
}

void Space::drop_what_has_left() {
    const auto has_left = [](const Falling& piece) { return piece.has_left(); };
    std::erase_if(meteors_, has_left);
    if (std::erase_if(stars_, has_left) > 0) {
        streak_ = 0;
    }
}

}  // namespace game::meteors
