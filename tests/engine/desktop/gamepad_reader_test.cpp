#include "engine/desktop/sfml/gamepad_reader.hpp"

#include <SDL.h>

#include <csignal>

#include "engine/console/bindings.hpp"
#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"

using namespace engine;

namespace {

// Raw numbers that differ from a wired Xbox gamepad's, with the d-pad on buttons.
constexpr std::string_view scrambled_mapping =
    "a:b2,b:b1,x:b3,y:b0,leftshoulder:b6,rightshoulder:b7,lefttrigger:b4,righttrigger:+a2,back:b8,"
    "start:b11,leftstick:b9,rightstick:b10,dpup:b13,dpdown:b14,dpleft:b15,dpright:b16,"
    "leftx:a0,lefty:a1,paddle1:b5,";
constexpr int raw_south = 2;

// A GamepadReader with virtual joysticks.
class GamepadFixture {
public:
    // Returns "+key " for each press and "-key " for each release.
    std::string read_keys() {
        std::vector<WindowEvent> events;
        reader_.read_events(events);
        std::string text;
        for (const WindowEvent& event : events) {
            if (event.kind == WindowEvent::Kind::key_label) {
                labels[event.key] = event.label;
            } else {
                text +=
                    concat(event.kind == WindowEvent::Kind::key_down ? '+' : '-', event.key, ' ');
            }
        }
        return text;
    }

    // An empty `mapping` makes a device that is not a gamepad.
    SDL_Joystick* connect(std::string_view mapping, Uint16 vendor = 0x1234, Uint16 product = 1) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.naxes = 3;
        description.nbuttons = 17;
        description.vendor_id = vendor;
        description.product_id = product;
        if (!mapping.empty()) {
            // A mapping is found by GUID, which only a connected device reveals.
            const int index = SDL_JoystickAttachVirtualEx(&description);
            std::array<char, 33> guid{};
            SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid.data(), guid.size());
            SDL_JoystickDetachVirtual(index);
            REQUIRE(SDL_GameControllerAddMapping(concat(guid.data(), ",Test,", mapping).c_str()) >=
                    0);
        }
        SDL_Joystick* const joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick != nullptr);
        REQUIRE(read_keys().empty());
        return joystick;
    }

    std::string set_button(SDL_Joystick* joystick, int button, Uint8 state) {
        SDL_JoystickSetVirtualButton(joystick, button, state);
        return read_keys();
    }

    std::string set_axis(SDL_Joystick* joystick, int axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick, axis, value);
        return read_keys();
    }

    KeyLabels labels;

private:
    GamepadReader reader_;
};

}  // namespace

TEST_CASE_METHOD(GamepadFixture, "Gamepad buttons are named by position and not by raw number") {
    SDL_Joystick* const pad = connect(scrambled_mapping);
    const std::vector<std::string_view> positions = split_words(
        "north east south west left_trigger unnamed left_shoulder right_shoulder back left_stick "
        "right_stick start unnamed up down left right");
    for (int button = 0; button < std::ssize(positions); ++button) {
        std::string keys = set_button(pad, button, SDL_PRESSED);
        keys += set_button(pad, button, SDL_RELEASED);
        const std::string_view position = positions[button];
        CHECK(keys ==
              (position == "unnamed" ? "" : concat("+pad_", position, " -pad_", position, ' ')));
    }
}

// SDL delays the release of this button.
TEST_CASE_METHOD(GamepadFixture, "The guide button is named") {
    CHECK(set_button(connect("guide:b12,"), 12, SDL_PRESSED) == "+pad_guide ");
}

TEST_CASE_METHOD(GamepadFixture, "A stick and a trigger press keys with hysteresis") {
    SDL_Joystick* const pad = connect(scrambled_mapping);
    CHECK(set_axis(pad, 0, 14'000).empty());
    CHECK(set_axis(pad, 0, 20'000) == "+pad_right ");
    CHECK(set_axis(pad, 0, 14'000).empty());
    CHECK(set_axis(pad, 0, -32'768) == "-pad_right +pad_left ");
    CHECK(set_axis(pad, 1, -32'768) == "+pad_up ");
    CHECK(set_axis(pad, 2, 30'000) == "+pad_right_trigger ");
    CHECK(set_axis(pad, 2, 0) == "-pad_right_trigger ");
}

TEST_CASE_METHOD(GamepadFixture, "A gamepad tap between two reads is not lost") {
    SDL_Joystick* const pad = connect(scrambled_mapping);
    SDL_JoystickSetVirtualButton(pad, raw_south, SDL_PRESSED);
    SDL_JoystickUpdate();
    CHECK(set_button(pad, raw_south, SDL_RELEASED) == "+pad_south -pad_south ");
}

TEST_CASE_METHOD(GamepadFixture,
                 "Disconnecting a gamepad releases only the keys that it alone held") {
    SDL_Joystick* const first = connect(scrambled_mapping);
    SDL_Joystick* const second = connect(scrambled_mapping);
    CHECK(set_button(first, raw_south, SDL_PRESSED) == "+pad_south ");
    CHECK(set_button(second, raw_south, SDL_PRESSED).empty());
    CHECK(set_axis(second, 1, 32'767) == "+pad_down ");
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    CHECK(read_keys() == "-pad_down ");
    CHECK(set_axis(connect(scrambled_mapping), 1, 32'767) == "+pad_down ");
}

TEST_CASE_METHOD(GamepadFixture, "A device that is not a gamepad does not steer") {
    SDL_Joystick* const device = connect("");
    CHECK(set_axis(device, 0, -32'768).empty());
    CHECK(set_button(device, 0, SDL_PRESSED).empty());
}

TEST_CASE_METHOD(GamepadFixture, "Gamepad labels follow the gamepad that was pressed last") {
    SDL_Joystick* const switch_pro = connect(scrambled_mapping, 0x057e, 0x2009);
    SDL_Joystick* const generic = connect(scrambled_mapping);
    CHECK(set_button(switch_pro, raw_south, SDL_PRESSED) == "+pad_south ");
    CHECK(format_key_label("pad_south", labels) == "(B)");
    set_button(generic, raw_south, SDL_PRESSED);
    CHECK(format_key_label("pad_south", labels) == "(A)");
}

TEST_CASE("Reading gamepads installs no signal handler") {
    const int signal = GENERATE(SIGINT, SIGTERM);
    const auto previous_handler = std::signal(signal, SIG_DFL);
    const GamepadReader reader;
    CHECK(std::signal(signal, previous_handler) == SIG_DFL);
}
