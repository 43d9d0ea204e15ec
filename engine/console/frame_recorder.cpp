#include "engine/console/frame_recorder.hpp"

namespace engine {

namespace {

constexpr double buffered_seconds = 10;
constexpr double min_frame_seconds = 0.99 / max_capture_frames_per_second;

}  // namespace

void FrameRecorder::record_frame(const Canvas& frame, const Palette& palette, double seconds) {
    if (palette.colours() != palette_.colours() || !can_export_gif_) {
        palette_ = palette;
        frames_.clear();
        total_seconds_ = 0;
    }
    if (frames_.empty() || frame != *frames_.back().canvas) {
        if (frames_.empty() || frames_.back().seconds >= min_frame_seconds) {
            frames_.push_back({nullptr, 0});
        }
        frames_.back().canvas = std::make_shared<const Canvas>(frame);
    }
    frames_.back().seconds += seconds;
    total_seconds_ += seconds;

    while (total_seconds_ > buffered_seconds) {
        CapturedFrame& oldest = frames_.front();
        const double excess = total_seconds_ - buffered_seconds;
        if (oldest.seconds - excess >= min_frame_seconds) {
            oldest.seconds -= excess;
            total_seconds_ = buffered_seconds;
        } else {
            total_seconds_ -= oldest.seconds;
            frames_.pop_front();
        }
    }
}

void FrameRecorder::export_screenshot(const Canvas& frame, const Palette& palette) {
    host_.export_capture(
        {CaptureFormat::png, {{std::make_shared<const Canvas>(frame), 0}}, palette});
}

void FrameRecorder::export_last_frame() {
    if (!frames_.empty()) {
        export_screenshot(*frames_.back().canvas, palette_);
    }
}

void FrameRecorder::export_gif() {
    if (can_export_gif_ && !frames_.empty()) {
        host_.export_capture({CaptureFormat::gif, {frames_.begin(), frames_.end()}, palette_});
    }
}

}  // namespace engine
