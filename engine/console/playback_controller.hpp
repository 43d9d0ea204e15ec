#pragma once

#include <string>

#include "engine/console/render/timeline.hpp"

namespace engine {

// Plays a replay forward or backward, at a quarter to eight times its speed.
class PlaybackController {
public:
    PlaybackController(Replay replay, const Skin& skin) : timeline_{std::move(replay), skin} {}

    void advance_one_tick();

    // At the end, playing starts again from the beginning.
    void toggle_playing();
    void set_direction(int direction) { direction_ = direction; }
    void change_speed(int direction);  // doubles or halves it

    // Also pauses.
    void jump_to(int tick);

    const Timeline& get_timeline() const { return timeline_; }
    int get_direction() const { return direction_; }  // -1, 0 or 1
    bool is_fast() const { return quarters_per_tick_ > normal_speed; }
    std::string format_speed() const;

private:
    static constexpr int normal_speed = 4;

    Timeline timeline_;
    int direction_ = 1;
    int quarters_per_tick_ = normal_speed;
    int quarters_ = 0;  // of a tick, not yet played
};

}  // namespace engine
