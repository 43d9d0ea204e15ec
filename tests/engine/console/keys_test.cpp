#include "tests/support/catch.hpp"

using namespace engine;
using Keys = std::vector<KeyName>;

TEST_CASE("A tap between two ticks is held for one tick") {
    KeyLatch latch;
    latch.press("a");
    latch.release("a");
    CHECK(latch.next_tick().held == Keys{"a"});
    CHECK(latch.next_tick().held.empty());
}

TEST_CASE("A rapid sequence of taps loses none and keeps their order") {
    KeyLatch latch;
    const Keys typed{"down", "down", "enter", "down"};
    for (const KeyName& key : typed) {
        latch.press(key);
        latch.release(key);
    }
    Keys seen;
    for (int tick = 0; tick < 10; ++tick) {
        const Keys pressed = latch.next_tick().pressed;
        seen.insert(seen.end(), pressed.begin(), pressed.end());
    }
    CHECK(seen == typed);
}

TEST_CASE("Key repeat is not a press") {
    KeyLatch latch;
    latch.press("a");
    latch.next_tick();
    latch.press("a");
    const KeyState state = latch.next_tick();
    CHECK(state.pressed.empty());
    CHECK(state.held == Keys{"a"});
}
