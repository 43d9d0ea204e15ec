#include "engine/console/playback_controller.hpp"

#include "engine/core/text.hpp"

namespace engine {

constexpr int max_playback_speed = 8;

void PlaybackController::advance_one_tick() {
    quarters_ += quarters_per_tick_;
    timeline_.seek(timeline_.tick() + direction_ * (quarters_ / normal_speed));
    quarters_ %= normal_speed;
    if (timeline_.tick() == (direction_ > 0 ? timeline_.last_tick() : 0)) {
        direction_ = 0;
    }
}

void PlaybackController::toggle_playing() {
    if (direction_ == 0 && timeline_.tick() == timeline_.last_tick()) {
        timeline_.seek(0);
    }
    direction_ = direction_ == 0 ? 1 : 0;
}

void PlaybackController::change_speed(int direction) {
    if (direction > 0) {
        quarters_per_tick_ = std::min(quarters_per_tick_ * 2, max_playback_speed * normal_speed);
    } else if (direction < 0) {
        quarters_per_tick_ = std::max(quarters_per_tick_ / 2, 1);
    }
}

void PlaybackController::jump_to(int tick) {
    direction_ = 0;
    timeline_.seek(tick);
}

std::string PlaybackController::format_speed() const {
    if (quarters_per_tick_ < normal_speed) {
        return quarters_per_tick_ == 1 ? "¼×" : "½×";
    }
    return concat(quarters_per_tick_ / normal_speed, "×");
}

}  // namespace engine
