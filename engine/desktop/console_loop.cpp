#include "engine/desktop/console_loop.hpp"

#include <chrono>

#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/sfml/speaker.hpp"
#include "engine/desktop/terminal.hpp"

namespace engine {

namespace {

constexpr Microseconds skin_poll_interval = 150'000;

Microseconds read_steady_clock() {
    using namespace std::chrono;
    return floor<microseconds>(steady_clock::now().time_since_epoch()).count();
}

LaunchOptions make_launch_options(const ConsoleConfig& config, const Arguments& arguments) {
    LaunchOptions launch = arguments.launch;
    if (arguments.command != Command::play) {
        (arguments.command == Command::watch ? launch.watch : launch.race) =
            load_run_argument(arguments.run, config.cartridges);
    }
    if (arguments.fullscreen || arguments.scale) {
        launch.fullscreen = arguments.fullscreen;
    }
    return launch;
}

}  // namespace

ConsoleLoop::ConsoleLoop(const ConsoleConfig& config, const Arguments& arguments, Display& display)
    : display_{display},
      host_{{arguments.data_directory, config.cartridges},
            [&config](const std::string& message) { print_message(config.id, message); },
            [&display](const std::string& text) { display.copy_text(text); }},
      console_{config, host_, make_launch_options(config, arguments)} {
    if (arguments.sprites) {
        skin_loader_.emplace(*arguments.sprites, arguments.transparency_key);
        for (const HostEvent& event : skin_loader_->load_sheet()) {
            console_.handle_event(event);
        }
    }
    display.show(console_.advance_to(read_steady_clock()));
}

void ConsoleLoop::run_until_closed() {
    Speaker speaker;  // after the first frame, because opening a sound device is slow
    Microseconds next_skin_poll = 0;
    while (console_.is_open() && !is_stop_requested()) {
        const Microseconds now = read_steady_clock();
        if (skin_loader_ && now >= next_skin_poll) {
            host_.poll_skin(*skin_loader_);
            next_skin_poll = now + skin_poll_interval;
        }
        forward_host_events();
        const FrameOutput output = console_.advance_to(now);
        display_.show(output);
        for (const Sound& effect : output.audio.effects) {
            speaker.play_effect(effect.notes(), output.audio.effects_volume, effect.semitones);
        }
        speaker.set_tune(output.audio.tune, output.audio.tune_volume);
        for (const WindowEvent& event : display_.wait_until(output.next_deadline)) {
            console_.handle_event(event);
        }
    }
}

void ConsoleLoop::shut_down() {
    console_.shut_down([this] {
        host_.wait_until_idle();
        forward_host_events();
    });
}

void ConsoleLoop::forward_host_events() {
    for (const HostEvent& event : host_.take_events()) {
        console_.handle_event(event);
    }
}

}  // namespace engine
