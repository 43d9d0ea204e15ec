#pragma once

#include <cstdint>
#include <random>

namespace engine {

// Gives the numbers of Python's random.seed(seed) and randint, on every compiler.
// It is a value: a copy goes on to draw the same numbers, which is what makes rewind work.
class Random {
public:
    explicit Random(std::uint32_t seed);

    // Every whole number from low to high, both included, is equally likely.
    int between(int low, int high);

private:
    // std::mt19937 in 32-bit words, which halves the cost of copying a game.
    using Twister =
        std::mersenne_twister_engine<std::uint32_t, 32, 624, 397, 31, 0x9908b0df, 11, 0xffffffff, 7,
                                     0x9d2c5680, 15, 0xefc60000, 18, 1812433253>;

    Twister twister_;
};

}  // namespace engine
