#pragma once

#include <algorithm>
#include <cstdint>

namespace engine {

using Microseconds = std::int64_t;

inline constexpr Microseconds one_second = 1'000'000;
inline constexpr int menu_rate = 30;  // ticks per second, and the console's minimum

// Schedules ticks. Deadlines count from a fixed origin, so one late wake-up does not delay later
// ticks, and the monitor's refresh rate has no effect.
class Pacer {
public:
    Pacer(Microseconds now, int ticks_per_second) : origin_{now}, rate_{ticks_per_second} {}

    Microseconds get_next_deadline() const { return get_deadline(tick_count_ + 1); }

    // The number of ticks to run at `now`. After a stall, the excess ticks are dropped.
    int take_due_ticks(Microseconds now) {
        const int max_count = std::max(5, rate_ / 12);
        int count = 0;
        for (; get_next_deadline() <= now && count < max_count; ++count) {
            ++tick_count_;
        }
        if (get_next_deadline() <= now) {
            *this = Pacer{now, rate_};
        }
        return count;
    }

    void set_rate(int ticks_per_second) {
        if (ticks_per_second != rate_) {
            *this = Pacer{get_deadline(tick_count_), ticks_per_second};
        }
    }

private:
    Microseconds get_deadline(std::int64_t tick) const {
        return origin_ + tick * one_second / rate_;
    }

    Microseconds origin_;
    int rate_;
    std::int64_t tick_count_ = 0;
};

// Runs a game that is slower than menu_rate on every Nth console tick, so that input, pausing and
// notices stay responsive.
class TickDivider {
public:
    explicit TickDivider(int game_rate)
        : game_rate_{game_rate}, divisor_{(menu_rate + game_rate - 1) / game_rate} {}

    int get_console_rate() const { return game_rate_ * divisor_; }

    // Call on every console tick. True on the first call, and on every Nth after it.
    bool take_game_tick() {
        const bool is_due = phase_ == 0;
        phase_ = (phase_ + 1) % divisor_;
        return is_due;
    }

private:
    int game_rate_;
    int divisor_;
    int phase_ = 0;
};

}  // namespace engine
