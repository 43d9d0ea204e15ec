#include "tools/candy-bench/contest.hpp"

#include <algorithm>
#include <chrono>

namespace candy_bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds time_for_a_contest{300};

double nanoseconds_for_job(const Entrant& entrant) {
    const Clock::time_point start = Clock::now();
    for (int part = 0; part < parts_in_a_job; ++part) {
        entrant.run(part);
    }
    return std::chrono::duration<double, std::nano>{Clock::now() - start}.count();
}

double median_of(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

}  // namespace

// The entrants take turns, so whatever else the machine is doing slows them all alike.
Result time_contest(const Contest& contest) {
    std::vector<double> ours;
    std::vector<std::vector<double>> peers(contest.peers.size());
    const Clock::time_point end = Clock::now() + time_for_a_contest;
    do {
        ours.push_back(nanoseconds_for_job(contest.ours));
        for (std::size_t i = 0; i < peers.size(); ++i) {
            peers[i].push_back(nanoseconds_for_job(contest.peers[i]));
        }
    } while (Clock::now() < end);

    const auto fastest = std::ranges::min_element(peers, {}, median_of);
    const int calls = parts_in_a_job * contest.calls_in_a_part;
    return {.name = contest.name,
            .ours_ns = median_of(ours) / calls,
            .peer = contest.peers[fastest - peers.begin()].name,
            .peer_ns = median_of(*fastest) / calls,
            .target = contest.target};
}

}  // namespace candy_bench
