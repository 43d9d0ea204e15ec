// A game is a copyable class with two members:
//
//     void update(Context& context);    runs one tick; it is not called once the game is over
//     void draw(Canvas& canvas) const;  paints the frame; the console adds the HUD and effects
//
// Its seed and its input fully determine it: it sees no window, clock, file or speaker. Replays,
// high scores, rewind and headless tests all follow from that. These members are optional:
//
//     explicit MyGame(Context& context);                   sets the lives, or draws random numbers
//     View view() const;                                   scrolls or scales the world
//     void list_bodies(std::vector<Body>& bodies) const;   by default, those given to draw_body
//
// The rest of this file lets the console hold any such class. A game does not use it.
#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <vector>

#include "engine/core/context.hpp"

namespace engine {

template <class Rules>
concept GameRules = std::copy_constructible<Rules> &&
                    requires(Rules& rules, const Rules& frozen, Context& context, Canvas& canvas) {
                        rules.update(context);
                        frozen.draw(canvas);
                    };

class AnyGame {
public:
    virtual ~AnyGame() = default;
    virtual void update(Context& context) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual View view() const = 0;
    // Appends the bodies in play, the player first.
    virtual void list_bodies(std::vector<Body>& bodies) const = 0;
    virtual std::unique_ptr<AnyGame> clone() const = 0;

protected:
    void list_drawn_bodies(std::vector<Body>& bodies) const;
};

template <GameRules Rules>
class GameAdapter final : public AnyGame {
public:
    explicit GameAdapter(Rules rules) : rules_{std::move(rules)} {}

    void update(Context& context) override { rules_.update(context); }
    void draw(Canvas& canvas) const override { rules_.draw(canvas); }

    View view() const override {
        if constexpr (requires { rules_.view(); }) {
            return rules_.view();
        } else {
            return {};
        }
    }

    void list_bodies(std::vector<Body>& bodies) const override {
        if constexpr (requires { rules_.list_bodies(bodies); }) {
            rules_.list_bodies(bodies);
        } else {
            list_drawn_bodies(bodies);
        }
    }

    std::unique_ptr<AnyGame> clone() const override {
        return std::make_unique<GameAdapter>(rules_);
    }

    const Rules& get_rules() const { return rules_; }

private:
    Rules rules_;
};

// `make_game<MyGame>` is the factory that a Cartridge takes.
template <GameRules Rules>
std::unique_ptr<AnyGame> make_game(Context& context) {
    // An aggregate whose first member takes a Context would otherwise count as constructible.
    if constexpr (std::constructible_from<Rules, Context&> && !std::is_aggregate_v<Rules>) {
        return std::make_unique<GameAdapter<Rules>>(Rules{context});
    } else {
        return std::make_unique<GameAdapter<Rules>>(Rules{});
    }
}

}  // namespace engine
