#include "engine/desktop/sfml/gamepad_reader.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

namespace engine {
namespace {

// Indexed by SDL_GameControllerButton.
constexpr auto keys_by_sdl_button = std::to_array<std::string_view>(
    {"pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_guide", "pad_start",
     "pad_left_stick", "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder", "pad_up",
     "pad_down", "pad_left", "pad_right"});

// The labels of the first entries of pad_key_names. Empty labels stand for those of an Xbox
// gamepad.
using PadLabels = std::array<std::string_view, 10>;

PadLabels get_pad_labels(SDL_GameControllerType type) {
    switch (type) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5:
            return {"(X)", "(O)", "(□)", "(Tri)", "(L1)", "(R1)", "(L2)", "(R2)", "", ""};
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
            return {"(B)", "(A)", "(Y)", "(X)", "(L)", "(R)", "(ZL)", "(ZR)", "(-)", "(+)"};
        default: return {};
    }
}

void set_pad_button(PadState& state, std::string_view key, int value) {
    state.buttons.at(std::ranges::find(pad_key_names, key) - pad_key_names.begin()) = value;
}

void set_pad_axis(PadState& state, const SDL_ControllerAxisEvent& event) {
    const int value = event.value * 100 / SDL_JOYSTICK_AXIS_MAX;
    switch (event.axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: state.stick.x = value; break;
        case SDL_CONTROLLER_AXIS_LEFTY: state.stick.y = value; break;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
            set_pad_button(state, "pad_left_trigger", value);
            break;
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
            set_pad_button(state, "pad_right_trigger", value);
            break;
        default: break;
    }
}

}  // namespace

GamepadReader::GamepadReader() {
    // By default SDL swaps the face buttons of Nintendo gamepads to match their letters.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

GamepadReader::~GamepadReader() {
    SDL_Quit();
}

// SDL queues every change, so a press and release between two calls is not lost.
void GamepadReader::read_events(std::vector<WindowEvent>& events) {
    for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
            case SDL_CONTROLLERDEVICEREMOVED:
                SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
                states_.erase(event.cdevice.which);
                break;
            case SDL_CONTROLLERBUTTONDOWN:
                update_labels(event.cbutton.which, events);
                [[fallthrough]];
            case SDL_CONTROLLERBUTTONUP:
                if (event.cbutton.button < keys_by_sdl_button.size()) {
                    set_pad_button(states_[event.cbutton.which],
                                   keys_by_sdl_button[event.cbutton.button],
                                   event.cbutton.state == SDL_PRESSED ? 100 : 0);
                }
                break;
            case SDL_CONTROLLERAXISMOTION:
                set_pad_axis(states_[event.caxis.which], event.caxis);
                if (std::abs(event.caxis.value) > SDL_JOYSTICK_AXIS_MAX / 2) {
                    update_labels(event.caxis.which, events);
                }
                break;
            default: continue;
        }
        gamepads_.update(states_ | std::views::values | std::ranges::to<std::vector>(), events);
    }
}

void GamepadReader::update_labels(int instance_id, std::vector<WindowEvent>& events) {
    if (std::exchange(labelled_instance_id_, instance_id) == instance_id) {
        return;
    }
    const PadLabels labels =
        get_pad_labels(SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(instance_id)));
    for (const auto& [key, label] : std::views::zip(pad_key_names, labels)) {
        events.push_back({WindowEvent::Kind::key_label, KeyName{key}, {}, std::string{label}});
    }
}

}  // namespace engine
