#include "engine/core/random.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace engine {
namespace {

// Gives std::mt19937 the state that the Mersenne Twister's array seeding makes of the key {seed}.
// The constants are the algorithm's own.
struct ArraySeeding {
    using result_type = std::uint32_t;
    static constexpr std::uint32_t size = std::mt19937::state_size;

    std::uint32_t seed;

    template <class Iterator>
    void generate(Iterator first, Iterator /*last*/) const {
        std::array<std::uint32_t, size> state{19650218U};
        const auto mixed = [&](std::uint32_t i) { return state[i - 1] ^ (state[i - 1] >> 30); };
        for (std::uint32_t i = 1; i < size; ++i) {
            state[i] = 1812433253U * mixed(i) + i;
        }

        std::uint32_t at = 1;
        const auto advance = [&] {
            if (++at == size) {
                state.front() = state.back();
                at = 1;
            }
        };
        for (std::uint32_t done = 0; done < size; ++done, advance()) {
            state[at] = (state[at] ^ (mixed(at) * 1664525U)) + seed;
        }
        for (std::uint32_t done = 1; done < size; ++done, advance()) {
            state[at] = (state[at] ^ (mixed(at) * 1566083941U)) - at;
        }
        state.front() = 0x80000000U;
        std::copy(state.begin(), state.end(), first);
    }
};

}  // namespace

Random::Random(std::uint32_t seed) {
    ArraySeeding seeding{seed};
    twister_.seed(seeding);
}

// Not std::uniform_int_distribution, which differs between standard libraries,
// and not `%`, which favours small numbers.
int Random::between(int low, int high) {
    const auto count = static_cast<std::uint32_t>(std::int64_t{high} - low + 1);
    if (low > high || count == 0) {
        throw std::invalid_argument{concat("random.between(", low, ", ", high,
                                           ") needs a range of 1 to 4294967295 numbers")};
    }
    const int spare_bits = std::countl_zero(count);
    while (true) {
        const std::uint32_t draw = twister_() >> spare_bits;
        if (draw < count) {
            return static_cast<int>(std::int64_t{low} + draw);
        }
    }
}

}  // namespace engine
