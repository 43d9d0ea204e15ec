#include "engine/replay/run.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"

namespace engine {

Run::Run(const Setup& setup)
    : cartridge_{setup.cartridge},
      context_{Random{setup.seed}, cartridge_->resources, setup.hitbox},
      game_{cartridge_->make(context_)} {
    context_.add_score(0);
}

void Run::step(Buttons held) {
    if (is_over()) {
        return;
    }
    context_.input = {.held = held, .pressed = held.without(context_.input.held)};
    if (context_.input.pressed.has(Button::hitbox)) {
        context_.hitbox = other_than(context_.hitbox);
        switched_ = true;
    }
    ++context_.tick;
    context_.events.happenings.clear();
    context_.events.hits.clear();
    context_.events.pickups.clear();
    context_.events.sounds.clear();

    const int previous_lives = status().lives;
    game_.pointer->update(context_);
    context_.status.score = std::max(status().score, 0);
    hits_taken_ += std::max(previous_lives - status().lives, 0);
}

void Run::draw(Canvas& canvas, const Skin& skin) const {
    const Scene scene{&skin, game().view()};
    canvas.clear(colour::black);
    canvas.set_scene(&scene);
    game().draw(canvas);
    canvas.set_scene(nullptr);
    canvas.unclip();

    if (const std::size_t highest = canvas.find_highest_colour();
        highest >= skin.palette().colours().size()) {
        throw std::out_of_range{concat(cartridge().id, " draws with colour ", highest, " at tick ",
                                       tick(), ", but the palette has colours 0 to ",
                                       fixed_colours.size() - 1)};
    }
}

std::vector<Body> Run::bodies() const {
    std::vector<Body> bodies;
    game().list_bodies(bodies);
    return bodies;
}

}  // namespace engine
