#pragma once

#include <deque>

#include "engine/console/host.hpp"

namespace engine {

// Buffers the last ten seconds of frames, and exports them through the host on request.
class FrameRecorder {
public:
    explicit FrameRecorder(Host& host) : host_{host} {}

    // A new palette clears the buffer, because a capture has only one.
    void record_frame(const Canvas& frame, const Palette& palette, double seconds);

    void export_screenshot(const Canvas& frame, const Palette& palette);
    void export_last_frame();
    void export_gif();
    bool can_export_gif() const { return can_export_gif_; }

private:
    Host& host_;
    bool can_export_gif_ = host_.get_properties().can_export_gif;
    Palette palette_;
    std::deque<CapturedFrame> frames_;
    double total_seconds_ = 0;
};

}  // namespace engine
