#pragma once

#include "engine/console/render/run_renderer.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// Plays a cartridge's demo. A cartridge without one stays on its first frame.
class Demo {
public:
    Demo(const Cartridge& cartridge, const Skin& skin);

    // Advances by one tick of a screen that runs at `screen_rate` ticks per second.
    void advance_one_tick(int screen_rate);

    bool has_ended() const;
    const RunRenderer& get_renderer() const { return renderer_; }

private:
    Replay replay_;
    RunRenderer renderer_;
    int remainder_ = 0;  // of a game tick, in units of 1 / screen_rate
};

}  // namespace engine
