#include "engine/console/pacer.hpp"
#include "engine/core/random.hpp"
#include "tests/support/catch.hpp"

using engine::Microseconds;
using engine::one_second;
using engine::Pacer;

TEST_CASE("Waking late does not make the ticks drift") {
    const int rate = GENERATE(30, 60);
    engine::Random random{1};
    Pacer pacer{{}, rate};
    int ticks = 0;
    while (pacer.get_next_deadline() <= 3600 * one_second) {
        const Microseconds late =
            pacer.get_next_deadline() + Microseconds{1000} * random.between(0, 40);
        ticks += pacer.take_due_ticks(std::min(late, 3600 * one_second));
    }
    CHECK(ticks == 3600 * rate);
}

TEST_CASE("After a stall only a few ticks are caught up") {
    Pacer pacer{{}, 30};
    const Microseconds later = 10 * one_second;
    CHECK(pacer.take_due_ticks(later) == 5);
    CHECK(pacer.take_due_ticks(later + 30'000) == 0);
    CHECK(pacer.take_due_ticks(later + 34'000) == 1);
}

TEST_CASE("A new tick rate counts on from the last tick") {
    Pacer pacer{{}, 30};
    CHECK(pacer.take_due_ticks(110'000) == 3);
    pacer.set_rate(60);
    CHECK(pacer.take_due_ticks(150'000) == 3);
}
