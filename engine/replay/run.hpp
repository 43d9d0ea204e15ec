#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/core/cartridge.hpp"

namespace engine {

// All that a run needs besides its input.
struct Setup {
    const Cartridge* cartridge = nullptr;
    std::uint32_t seed = 0;
    Hitbox hitbox = Hitbox::shrunken;
};

// The only thing that steps a game, whether the buttons come from a player, a file or a bot.
class Run {
public:
    explicit Run(const Setup& setup);

    // Does nothing once the game is over.
    void step(Buttons held);

    // The game's own picture, with no HUD. Throws if it uses a colour outside the skin's palette.
    void draw(Canvas& canvas, const Skin& skin) const;

    // For a bot's copy of a run, which must not know the random numbers to come.
    void replace_random(const Random& random) { context_.random = random; }

    const Cartridge& cartridge() const { return *cartridge_; }
    const AnyGame& game() const { return *game_.pointer; }
    const Status& status() const { return context_.status; }
    const Events& events() const { return context_.events; }  // of the latest tick
    std::vector<Body> bodies() const;                         // there may be none

    // Null if there is none.
    const Resource* find_tune() const {
        return context_.tune != nullptr ? context_.tune : cartridge_->find_tune();
    }

    int tick() const { return context_.tick; }
    int hits_taken() const { return hits_taken_; }
    Hitbox hitbox() const { return context_.hitbox; }
    Buttons held() const { return context_.input.held; }
    bool is_over() const { return status().phase != Phase::playing; }
    bool has_switched_hitbox() const { return switched_; }

private:
    // Copying a Run copies its game, which gives rewind.
    struct OwnedGame {
        explicit OwnedGame(std::unique_ptr<AnyGame> game) : pointer{std::move(game)} {}
        OwnedGame(const OwnedGame& other) : pointer{other.pointer->clone()} {}
        OwnedGame& operator=(const OwnedGame& other) {
            if (this != &other) {
                pointer = other.pointer->clone();
            }
            return *this;
        }
        std::unique_ptr<AnyGame> pointer;
    };

    const Cartridge* cartridge_;
    Context context_;
    OwnedGame game_;
    int hits_taken_ = 0;
    bool switched_ = false;
};

}  // namespace engine
