#pragma once

#include "game/hunt/art.hpp"
#include "game/hunt/chase.hpp"

namespace game::hunt {

// One of Arcade's ghosts. It is away, frozen or on the move.
class ArcadeGhost {
public:
    ArcadeGhost(GhostKind kind, engine::Rect boy) : kind_{kind} { take_far_corner(boy); }

    void update(engine::Rect boy, engine::Input input, int level);
    void tag();
    void send_away(int ticks);

    engine::Rect box() const { return box_; }
    bool is_present() const { return wait_ == 0; }
    bool is_tagged() const { return tagged_; }
    bool is_about_to_enter() const { return wait_ > 0 && wait_ <= warning_ticks; }
    bool has_just_taken_corner() const { return wait_ == warning_ticks; }
    GhostLook look(engine::Rect boy) const;

private:
    static constexpr int warning_ticks = 30;

    void take_far_corner(engine::Rect boy);
    void step(engine::Rect boy, engine::Input input);

    GhostKind kind_;
    engine::Rect box_{};
    engine::Point heading_{};  // a bouncer's
    int wait_ = warning_ticks;
    int frozen_ = 0;
    int charge_ = 0;
    bool tagged_ = false;
};

}  // namespace game::hunt
