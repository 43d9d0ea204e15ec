// Every build of a game compiles its game.cpp through this file.
#include <candy_hunt.hpp>

#include "game.cpp"  // NOLINT(bugprone-suspicious-include)

namespace engine::sdk {

using LearnerGame = ::Game;  // game.cpp must define a class named Game

template <class Rules>
Cartridge make_cartridge() {
    Cartridge cartridge{};
    if constexpr (requires { Rules::cartridge; }) {
        cartridge = Rules::cartridge;
    }
    static_assert(std::copy_constructible<Rules>,
                  "Game must be copyable, because rewind copies it");
    static_assert(
        requires(Rules rules, Context context) { rules.update(context); },
        "Game needs a public `void update(Context& context)`");
    static_assert(
        requires(const Rules rules, Canvas canvas) { rules.draw(canvas); },
        "Game needs a public `void draw(Canvas& canvas) const`");
    if constexpr (GameRules<Rules>) {
        cartridge.make = make_game<Rules>;
    }
    return cartridge;
}

}  // namespace engine::sdk

extern "C" [[gnu::visibility("default")]] void read_game_cartridge(engine::Cartridge& cartridge) {
    cartridge = engine::sdk::make_cartridge<engine::sdk::LearnerGame>();
}
