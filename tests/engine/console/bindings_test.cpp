#include "engine/console/bindings.hpp"

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using Keys = std::vector<KeyName>;

namespace {

// As the settings reader does.
Bindings load_bindings(std::initializer_list<std::pair<Control, Keys>> stored) {
    Bindings bindings = Bindings::make_default();
    for (const auto& [control, keys] : stored) {
        bindings.assign(control, keys);
    }
    return migrate_pad_numbers(bindings);
}

}  // namespace

TEST_CASE("The default gamepad numbers of release 1.0 become the default positions") {
    CHECK(load_bindings({{Control::action, {"space", "z", "enter", "click", "pad_0"}},
                         {Control::hitbox, {"h", "f2", "pad_4", "pad_5"}}}) ==
          Bindings::make_default());
    CHECK(load_bindings({}) == Bindings::make_default());
}

TEST_CASE("A migrated gamepad number takes its position from the control that had it by default") {
    const Bindings bindings =
        load_bindings({{Control::left, {"pad_4"}}, {Control::mute, {"pad_0"}}});
    CHECK(bindings.get_keys(Control::left) == Keys{"pad_left_shoulder"});
    CHECK(bindings.get_keys(Control::hitbox) == Keys{"h", "f2", "pad_right_shoulder"});
    CHECK(bindings.get_keys(Control::mute) == Keys{"pad_south"});
    CHECK(bindings.get_keys(Control::action) == Keys{"space", "z", "enter", "click"});
}

TEST_CASE("Both gamepad numbers that always paused become Start") {
    CHECK(Bindings::is_reserved("pad_7"));
    CHECK(Bindings::is_reserved("pad_9"));
    CHECK(load_bindings({{Control::pause, {"p", "pad_7", "pad_9"}}}).get_keys(Control::pause) ==
          Keys{"p", "pad_start"});
}

TEST_CASE("A gamepad number with no position gives way to the control's free default buttons") {
    CHECK(load_bindings({{Control::left, {"j", "pad_13"}}}).get_keys(Control::left) ==
          Keys{"j", "pad_left"});
    const Bindings bindings =
        load_bindings({{Control::action, {"pad_20"}}, {Control::mute, {"pad_0"}}});
    CHECK(bindings.get_keys(Control::action).empty());
    CHECK(bindings.get_keys(Control::mute) == Keys{"pad_south"});
}

TEST_CASE("Every gamepad number of release 1.0 is accepted and leaves its control a button") {
    for (int number = 0; number < 32; ++number) {
        const KeyName stored = concat("pad_", number);
        CAPTURE(stored);
        CHECK(std::ranges::contains(get_stored_key_names(), stored));
        const Control control = Bindings::is_reserved(stored) ? Control::pause : Control::action;
        const Keys keys = load_bindings({{control, {stored}}}).get_keys(control);
        REQUIRE(keys.size() == 1);
        CHECK(std::ranges::contains(pad_key_names, keys.front()));
    }
}

TEST_CASE("A control is labelled with the host's label for its key") {
    const Bindings bindings = Bindings::make_default();
    CHECK(bindings.get_label(Control::hitbox, false, InputMode::play, {}) == "H");
    CHECK(bindings.get_label(Control::hitbox, false, InputMode::play, {{"h", "D"}}) == "D");
    CHECK(bindings.get_label(Control::hitbox, false, InputMode::play, {{"h", ""}}) == "H");
    CHECK(bindings.get_label(Control::hitbox, true, InputMode::play, {{"h", "D"}}) == "(LB)");
}
