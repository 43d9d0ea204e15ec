#include "engine/console/gamepads.hpp"

#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("A pad's stick and buttons become keys - and disconnecting it releases them") {
    using Kind = WindowEvent::Kind;
    Gamepads pads;
    const auto update = [&](const std::vector<PadState>& states) {
        std::vector<WindowEvent> events;
        pads.update(states, events);
        return events;
    };
    using Events = std::vector<WindowEvent>;
    CHECK(update({}).empty());
    CHECK(update({{}, {.stick = {0, -100}}}) == Events{{Kind::key_down, "pad_up"}});
    CHECK(update({{.stick = {60, 10}, .buttons = {100}}}) == Events{{Kind::key_up, "pad_up"},
                                                                    {Kind::key_down, "pad_right"},
                                                                    {Kind::key_down, "pad_south"}});
    CHECK(update({{.stick = {45, 10}, .buttons = {100}}}).empty());
    CHECK(update({}) == Events{{Kind::key_up, "pad_right"}, {Kind::key_up, "pad_south"}});
    CHECK(update({{.stick = {45, 10}}}).empty());
}
