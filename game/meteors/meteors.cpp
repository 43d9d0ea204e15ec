// Meteors: dodge rocks and catch stars. The Shower decides what falls, and Space what it hits.
#include "game/meteors/meteors.hpp"

#include "game/meteors/backdrop.hpp"
#include "game/meteors/bodies.hpp"
#include "game/meteors/shower.hpp"

namespace game::meteors {

using namespace engine;

namespace {

class Meteors {
public:
    explicit Meteors(Context& context) { context.status = starting_status; }

    void update(Context& context) {
        ++ticks_;
        shower_.update(space_, context);
        space_.update(context);
    }

    // Meteors come last, so that nothing harmless ever hides one.
    void draw(Canvas& canvas) const {
        draw_backdrop(canvas, ticks_);
        for (const Meteor& meteor : space_.meteors()) {
            draw_trail(canvas, meteor, ticks_);
        }
        for (const Star& star : space_.stars()) {
            draw_body(canvas, body_of(star));
        }
        draw_exhaust(canvas, space_.ship(), space_.streak(), ticks_);
        draw_body(canvas, body_of(space_.ship()));
        for (const Meteor& meteor : space_.meteors()) {
            draw_body(canvas, body_of(meteor));
        }
    }

    void list_bodies(std::vector<Body>& bodies) const {
        bodies.push_back(body_of(space_.ship()));
        for (const Meteor& meteor : space_.meteors()) {
            bodies.push_back(body_of(meteor));
        }
        for (const Star& star : space_.stars()) {
            bodies.push_back(body_of(star));
        }
    }

private:
    Shower shower_;
    Space space_;
    int ticks_ = 0;
};

}  // namespace

std::unique_ptr<AnyGame> make_meteors(Context& context) {
    return make_game<Meteors>(context);
}

}  // namespace game::meteors
