#include "engine/console/demo.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"
#include "engine/replay/replay_code.hpp"

namespace engine {
namespace {

Replay load_demo_replay(const Cartridge& cartridge) {
    const Resource* const demo = cartridge.find_demo();
    if (demo == nullptr) {
        return {.setup = {&cartridge}};
    }
    auto replay = decode_replay_code(demo->text, {&cartridge, 1});
    if (!replay) {
        throw std::runtime_error{concat(demo->path, ": ", replay.error())};
    }
    return std::move(*replay);
}

}  // namespace

Demo::Demo(const Cartridge& cartridge, const Skin& skin)
    : replay_{load_demo_replay(cartridge)}, renderer_{replay_.setup, skin} {}

void Demo::advance_one_tick(int screen_rate) {
    remainder_ += replay_.setup.cartridge->ticks_per_second;
    advance_to_tick(renderer_, replay_.input, renderer_.run().tick() + remainder_ / screen_rate);
    remainder_ %= screen_rate;
}

bool Demo::has_ended() const {
    return renderer_.run().is_over() || renderer_.run().tick() == replay_.input.ticks();
}

}  // namespace engine
