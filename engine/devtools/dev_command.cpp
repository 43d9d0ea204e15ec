// The parent process of `dev`. It owns the window and the recording, and replaces the worker that
// runs the game after each build.
#include <map>

#include "engine/core/text.hpp"
#include "engine/desktop/cli/commands.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/devtools/builder.hpp"
#include "engine/devtools/commands.hpp"
#include "engine/devtools/error_screen.hpp"
#include "engine/devtools/fault_report.hpp"
#include "engine/devtools/game_module.hpp"
#include "engine/devtools/remote_display.hpp"
#include "engine/replay/replay_code.hpp"
#include "engine/sdk/game_config.hpp"

namespace engine {

namespace {

using DevClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds build_poll_interval{8};

class DevSession {
public:
    DevSession(const GameCompiler& compiler, WorkerOptions worker_options,
               const Arguments& window_arguments, Recording recording)
        : compiler_{compiler},
          worker_options_{std::move(worker_options)},
          scale_{window_arguments.scale},
          recording_{std::move(recording)} {
        frame_.style.fullscreen = window_arguments.fullscreen;
    }

    void run_main_loop() {
        while (is_running_ && !is_stop_requested()) {
            if (std::optional<GameBuild> build = builder_.take_build()) {
                apply_build(std::move(*build));
            }
            if (worker_ && !reply_deadline_) {
                serve_worker();
                read_window_events(DevClock::now());
            } else {
                read_window_events(std::min(reply_deadline_.value_or(DevClock::time_point::max()),
                                            DevClock::now() + build_poll_interval));
            }
            if (worker_ && reply_deadline_ && DevClock::now() >= *reply_deadline_) {
                worker_->send(encode_window_events(std::exchange(pending_events_, {})));
                reply_deadline_.reset();
            }
        }
    }

private:
    void apply_build(GameBuild build) {
        print_diagnostics(build.diagnostics);
        build_ = std::move(build);
        is_reload_ = window_.has_value();
        if (build_.module.empty()) {
            show_error({"The build failed", build_.diagnostics, "Fix it and save."});
        } else {
            start_worker();
        }
    }

    void start_worker() {
        retired_worker_ = std::move(worker_);
        worker_ = std::make_unique<WorkerProcess>(worker_options_, build_.module, build_.resources);
        worker_->send({"resume", recording_.code, encode_field(frame_.toggles)});
        first_recording_.reset();
        reply_deadline_.reset();
        pending_events_ = {{focus_}};
        for (const auto& [key, label] : key_labels_) {
            pending_events_.push_back({WindowEvent::Kind::key_label, key, {}, label});
        }
    }

    void serve_worker() {
        const std::optional<Message> message = worker_->receive(build_poll_interval.count());
        if (message && message->front() == "show") {
            show_frame(decode_remote_frame(*message));
        } else if (message && message->front() == "wait") {
            reply_deadline_.emplace(
                std::chrono::microseconds{decode_field<Microseconds>(message->at(1))});
        } else if (message && message->front() == "copy") {
            window_.value().copy_text(message->at(1));
        } else if (message) {  // the player chose Quit
            is_running_ = false;
        } else if (const std::optional<WorkerExit>& exit = worker_->get_exit()) {
            const std::string fault = format_fault(diagnose_fault(*exit, compiler_, build_.module));
            print_diagnostics(fault);
            show_error({"The game stopped", fault, "Fix it and save, or Enter for a new run."});
        }
    }

    void show_frame(RemoteFrame frame) {
        frame_ = std::move(frame);
        const bool is_first_frame = !first_recording_;
        if (is_first_frame) {
            first_recording_ = frame_.recording;
        }
        // An edit may end the run earlier. All its input is kept until the learner plays on, so
        // that undoing the edit returns to the same moment.
        has_played_on_ =
            !is_first_frame && (has_played_on_ || frame_.recording != first_recording_);
        if (has_played_on_ || recording_.code.empty()) {
            recording_ = frame_.recording;
        }
        const int tick = frame_.recording.tick;
        const std::string pause_text =
            !has_played_on_ && tick > 0 ? concat("paused at tick ", tick) : "";
        show_canvas(frame_.canvas,
                    concat(frame_.style.title, pause_text.empty() ? "" : " - ", pause_text));
        if (is_first_frame) {
            print(std::exchange(is_reload_, false)
                      ? concat("reloaded", pause_text.empty() ? "" : ", ", pause_text, '\n')
                      : "playing; save game.cpp or a file in res/ to see the change\n");
            retired_worker_.reset();
        }
    }

    void show_error(ErrorText text) {
        Canvas canvas = frame_.canvas;
        draw_error_screen(canvas, text, compiler_.get_project().directory);
        frame_.style.inhibit_screen_saver = false;
        show_canvas(canvas, std::string{text.heading});
        worker_.reset();
        retired_worker_.reset();
        reply_deadline_.reset();
    }

    void show_canvas(const Canvas& canvas, const std::string& title) {
        WindowStyle style = frame_.style;
        style.title = "Candy Hunt dev - " + title;
        if (!window_) {
            window_.emplace(
                style, scale_,
                make_window_icon(
                    {.id = {}, .title = compiler_.get_project().default_title, .cartridges = {}}));
        }
        window_->show(canvas, frame_.palette, style);
    }

    void read_window_events(DevClock::time_point deadline) {
        using enum WindowEvent::Kind;
        if (!window_) {
            std::this_thread::sleep_until(deadline);
            return;
        }
        for (const WindowEvent& event : window_->wait_until(deadline)) {
            if (event.kind == closed) {
                is_running_ = false;
            } else if (event.kind == focus_lost || event.kind == focus_gained) {
                focus_ = event.kind;
            } else if (event.kind == key_label) {
                key_labels_[event.key] = event.label;
            }
            if (worker_) {
                pending_events_.push_back(event);
            } else if (event.kind == key_down && event.key == "enter" && !build_.module.empty()) {
                recording_ = {};
                start_worker();
            }
        }
    }

    const GameCompiler& compiler_;
    WorkerOptions worker_options_;
    std::optional<int> scale_;
    bool is_running_ = true;
    GameBuilder builder_{compiler_};
    GameBuild build_;
    bool is_reload_ = false;  // whether the next worker's first frame replaces an older build's

    std::optional<Window> window_;
    RemoteFrame frame_;
    // What a new worker must be told about the window.
    WindowEvent::Kind focus_ = WindowEvent::Kind::focus_gained;
    KeyLabels key_labels_;

    Recording recording_;
    std::optional<Recording> first_recording_;  // of the worker's first frame
    bool has_played_on_ = false;                // since that frame
    std::unique_ptr<WorkerProcess> worker_;     // null while an error is shown
    // Waiting for it to exit would delay the first frame of its successor.
    std::unique_ptr<WorkerProcess> retired_worker_;
    std::optional<DevClock::time_point> reply_deadline_;  // set while the worker waits for events
    std::vector<WindowEvent> pending_events_;
};

Recording load_recording(const std::string& run, const GameProject& project) {
    // Only the id and the limit on ticks matter, so the game need not be built yet.
    const Cartridge placeholder{.id = project.id, .ticks_per_second = sdk::max_ticks_per_second};
    const Replay replay = load_run_argument(run, {&placeholder, 1});
    return {encode_replay_code(replay), replay.input.ticks()};
}

}  // namespace

void run_dev_command(const DevtoolsArguments& arguments, const Arguments& window_arguments) {
    GameCompiler compiler{open_project(arguments.directory)};
    const Recording recording =
        arguments.run ? load_recording(*arguments.run, compiler.get_project()) : Recording{};
    catch_stop_signals();
    print(sanitize_text(concat("building ", compiler.get_project().id)) + '\n');
    // No id has a dot, so this directory never has the name of the game's program.
    const std::filesystem::path cache = compiler.get_project().directory / "build/dev.cache";
    std::error_code ignored;
    create_directories(cache, ignored);
    const TemporaryDirectory read_only_game_cache;
    compiler.precompile_header(access(cache.c_str(), W_OK) == 0 ? cache
                                                                : read_only_game_cache.get_path());
    // The system's C++ runtime, which SFML loads, may be older than the compiler's.
    const WorkerOptions options{arguments.command_line,
                                {make_preload_variable({compiler.find_library("libstdc++.so")})}};
    DevSession{compiler, options, window_arguments, recording}.run_main_loop();
}

void run_dev_worker(const DevtoolsArguments& arguments, Arguments window_arguments) {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);  // for the game's own debugging output
    const GameProject project = make_project(arguments.directory);
    const Channel channel{FileDescriptor{worker_channel_descriptor}};
    const ConsoleConfig config = receive_game(project, channel).config;

    window_arguments.command = Command::play;
    set_default_data_directory(window_arguments, config);
    window_arguments.launch.cartridge = config.cartridges.data();
    const Message resume = channel.receive().value();
    if (const std::string& code = resume.at(1); !code.empty()) {
        window_arguments.launch.resume = decode_replay_code(code, config.cartridges).value();
    }
    if (const auto toggles = decode_field<std::optional<Toggles>>(resume.at(2))) {
        window_arguments.launch.fullscreen = window_arguments.fullscreen = toggles->fullscreen;
        window_arguments.launch.show_boxes = toggles->shows_boxes;
        window_arguments.launch.mute = toggles->is_muted;
    }
    RemoteDisplay display{channel};
    ConsoleLoop loop{config, window_arguments, display};
    loop.run_until_closed();
    loop.shut_down();
    channel.send({"quit"});
}

}  // namespace engine
