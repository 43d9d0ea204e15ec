#pragma once

#include <chrono>
#include <cstdio>
#include <string>

#include "engine/desktop/platform.hpp"

namespace engine {

// Appears on a terminal once a job has taken half a second, and is erased by the destructor.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    ~ProgressBar() {
        if (shown_percent_ >= 0) {
            std::fprintf(stderr, "\r%*s\r", width + 7, "");
        }
    }

    void show(long long done, long long total) {
        const int percent = total > 0 ? static_cast<int>(100 * done / total) : 100;
        if (on_terminal_ && percent != shown_percent_ && Clock::now() > show_from_) {
            shown_percent_ = percent;
            const std::string bar(percent * width / 100, '#');
            std::fprintf(stderr, "\r[%-*s] %3d%%", width, bar.c_str(), percent);
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int width = 40;

    bool on_terminal_ = is_terminal(stderr);
    Clock::time_point show_from_ = Clock::now() + std::chrono::milliseconds{500};
    int shown_percent_ = -1;
};

}  // namespace engine
