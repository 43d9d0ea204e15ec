#pragma once

#include <bitset>

#include "engine/core/context.hpp"
#include "game/hop/boy.hpp"

namespace game::hop {

// One level in play: the boy, the camera, and what he has eaten and passed so far.
class Course {
public:
    // The level must outlive the course.
    explicit Course(const Level& level);

    // The steps of a tick, in order.
    void move(engine::Input input, engine::Context& context);
    void eat_sweets(engine::Context& context);
    bool report_hit(engine::Context& context) const;  // at most one
    void pass_checkpoints(engine::Context& context);
    bool try_to_finish();

    // Puts the boy at the last checkpoint that he passed. What he has eaten stays eaten.
    void respawn();

    // The boy, then whatever is on the screen.
    void list_bodies(std::vector<engine::Body>& bodies) const;
    engine::View view() const;

    const Level& level() const { return *level_; }
    const Boy& boy() const { return boy_; }
    int clock() const { return clock_; }
    int sweets_eaten() const { return static_cast<int>(eaten_.count()); }
    int sweets_in_all() const { return static_cast<int>(level_->sweets.size()); }
    std::size_t checkpoints_passed() const { return checkpoints_passed_; }

private:
    void follow_boy();

    template <class Visit>
    void for_each_hazard(engine::Rect area, Visit visit) const;

    const Level* level_;
    Boy boy_;
    std::bitset<std::size_t{max_columns} * level_rows> eaten_;
    std::size_t checkpoints_passed_ = 0;
    int camera_x_ = 0;
    int clock_ = 0;
    bool finished_ = false;
};

}  // namespace game::hop
