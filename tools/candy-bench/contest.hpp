#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

namespace candy_bench {

// One way of doing a job. A job comes in parts, so that later drawing cannot hide a wrong pixel.
struct Entrant {
    std::string name;
    std::function<void(int part)> run;
    std::function<std::vector<std::uint8_t>()> outcome;  // of the parts run so far
};

inline constexpr int parts_in_a_job = 64;

struct Contest {
    std::string name;
    double target;  // for the peer's time over ours
    int calls_in_a_part;
    Entrant ours;
    std::vector<Entrant> peers;  // one peer in each of its settings
};

// Times are for one call. The peer is in the setting that was fastest.
struct Result {
    std::string name;
    double ours_ns;
    std::string peer;
    double peer_ns;
    double target;

    double ratio() const { return peer_ns / ours_ns; }
};

// Throws if any peer's outcome differs from ours after any part.
inline void check_agreement(const Contest& contest) {
    for (int part = 0; part < parts_in_a_job; ++part) {
        contest.ours.run(part);
        const std::vector<std::uint8_t> ours = contest.ours.outcome();
        for (const Entrant& peer : contest.peers) {
            peer.run(part);
            if (peer.outcome() != ours) {
                throw std::runtime_error{
                    engine::concat(contest.name, ": our result differs from that of ", peer.name)};
            }
        }
    }
}

Result time_contest(const Contest& contest);

}  // namespace candy_bench
