#pragma once

#include <algorithm>
#include <vector>

#include "engine/core/input.hpp"

namespace engine {

// The buttons held on each tick, kept as segments in which nothing changes.
class InputLog {
public:
    struct InputSegment {
        int last_tick;
        Buttons held;

        friend bool operator==(InputSegment, InputSegment) = default;
    };

    void append(Buttons held, int count = 1) {
        if (continues(held)) {
            segments_.back().last_tick += count;
        } else {
            segments_.push_back({ticks() + count, held});
        }
    }

    // Keeps the first `tick_count` ticks.
    void truncate(int tick_count) {
        if (tick_count < ticks()) {
            const auto last =
                std::ranges::lower_bound(segments_, tick_count, {}, &InputSegment::last_tick);
            last->last_tick = tick_count;
            segments_.erase(tick_count == 0 ? last : last + 1, segments_.end());
        }
    }

    bool continues(Buttons held) const {
        return !segments_.empty() && segments_.back().held == held;
    }

    int ticks() const { return segments_.empty() ? 0 : segments_.back().last_tick; }
    const std::vector<InputSegment>& segments() const { return segments_; }

    // Calls visit(held) for each tick after `from` up to `to`, for as long as it returns true.
    template <class Visit>
    void for_each_tick(int from, int to, Visit visit) const {
        auto segment = std::ranges::upper_bound(segments_, from, {}, &InputSegment::last_tick);
        for (int tick = from + 1, last = std::min(to, ticks()); tick <= last; ++tick) {
            if (tick > segment->last_tick) {
                ++segment;
            }
            if (!visit(segment->held)) {
                return;
            }
        }
    }

    friend bool operator==(const InputLog&, const InputLog&) = default;

private:
    std::vector<InputSegment> segments_;
};

}  // namespace engine
