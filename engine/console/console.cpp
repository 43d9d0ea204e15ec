#include "engine/console/console.hpp"

#include <utility>

#include "engine/console/screens/screens.hpp"
#include "engine/console/skin_notice.hpp"
#include "engine/core/text.hpp"

namespace engine {

namespace {

// Time per tick for verifying stored scores.
constexpr int verify_budget_in_play_ms = 2;
constexpr int verify_budget_in_menus_ms = 12;

template <class... Handlers>
struct EventHandlers : Handlers... {
    using Handlers::operator()...;
};

std::size_t count_remaining_screens(ScreenTransition::Close close, std::size_t open_count) {
    switch (close) {
        case ScreenTransition::Close::nothing: return open_count;
        case ScreenTransition::Close::this_screen: return open_count - 1;
        case ScreenTransition::Close::all_but_menu: return 1;
        case ScreenTransition::Close::everything: break;
    }
    return 0;
}

ScreenFactory find_launch_screen(const LaunchOptions& launch, const ConsoleConfig& config) {
    if (launch.watch) {
        return make_viewer_screen(*launch.watch);
    }
    if (launch.race) {
        return make_race_screen(*launch.race);
    }
    if (launch.resume) {
        return make_play_screen({.cartridge = launch.resume->setup.cartridge,
                                 .source = std::make_shared<const Replay>(*launch.resume),
                                 .source_tick = launch.resume->input.ticks(),
                                 .has_start_card = launch.resume->input.ticks() == 0});
    }
    if (launch.cartridge != nullptr || launch.daily) {
        return make_play_screen(
            {.cartridge = launch.cartridge != nullptr ? launch.cartridge : config.cartridges.data(),
             .is_daily = launch.daily});
    }
    const auto extra =
        std::ranges::find(config.extra_screens, launch.extra_screen, &ExtraScreen::id);
    return extra == config.extra_screens.end() ? ScreenFactory{} : extra->open;
}

}  // namespace

Console::Console(ConsoleConfig config, Host& host, const LaunchOptions& launch)
    : services_{std::move(config), host, launch} {
    services_.ui.reader_ = ControlReader{host.get_properties().has_touch_controls};
    apply_transition(open_screen(make_menu_screen()));
    open(launch);
}

void Console::open(const LaunchOptions& launch) {
    services_.notices.dismiss_persistent();
    if (is_open()) {
        apply_transition(return_to_menu(find_launch_screen(launch, services_.config)));
    }
}

void Console::handle_event(const HostEvent& event) {
    Notices& notices = services_.notices;
    std::visit(
        EventHandlers{
            [this](const WindowEvent& input) { handle_window_event(input); },
            [this](RunsLoaded result) {
                for (StoredRun& run : result.runs) {
                    if (!services_.config.has_frozen_rules) {
                        run.replay.score.reset();
                    }
                }
                services_.runs.handle_result(std::move(result));
            },
            [this](const RunWritten& result) { services_.runs.get_writer().handle_result(result); },
            [this](const SettingsWritten& result) { services_.settings.handle_result(result); },
            [this](const SkinLoaded& loaded) { services_.ui.skin_ = loaded.skin; },
            [this](FullscreenChanged change) {
                services_.settings.override_fullscreen(change.fullscreen);
            },
            [&](const TextCopied& result) {
                const bool is_link = !services_.host.get_properties().base_url.empty();
                notices.show(result.error.empty()
                                 ? concat(is_link ? "Link" : "Code", " copied to the clipboard")
                                 : result.error);
            },
            [&](const HostMessage& message) {
                message.is_logged ? notices.report(message.text)
                                  : notices.show(message.text, message.is_persistent);
            }},
        event);
}

FrameOutput Console::advance_to(Microseconds now) {
    const bool is_first_frame = !pacer_;
    Pacer& pacer = pacer_ ? *pacer_ : pacer_.emplace(now, properties_.ticks_per_second);
    const int tick_count = pacer.take_due_ticks(now);
    for (int i = 0; i < tick_count && is_open(); ++i) {
        run_tick();
    }
    pacer.set_rate(properties_.ticks_per_second);
    if (is_open() && (tick_count > 0 || is_first_frame)) {
        draw_frame(std::max(tick_count, 1) / static_cast<double>(properties_.ticks_per_second));
    }

    const Settings& settings = services_.settings.get();
    const std::string notice = services_.notices.get_text();
    return {.frame = frame_,
            .palette = services_.ui.get_skin().palette(),
            .audio = take_audio(),
            .title = concat(services_.config.title, " - ", properties_.title),
            .status = concat(notice, notice.empty() ? "" : ". ", properties_.status,
                             services_.ui.hints_text_),
            .fullscreen = settings.fullscreen,
            .scaling = settings.scaling,
            .is_playing = properties_.is_playing && has_focus_,
            .next_deadline = pacer.get_next_deadline(),
            .shown_run = properties_.shown_run,
            .shows_boxes = settings.boxes,
            .is_muted = settings.muted};
}

void Console::close() {
    apply_transition({ScreenTransition::Close::everything});
}

void Console::shut_down(const std::function<void()>& flush) {
    RunWriter& writer = services_.runs.get_writer();
    close();
    flush();
    writer.retry_failed_writes();
    flush();
    writer.log_unsaved_scores();
}

void Console::handle_window_event(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    ControlReader& reader = services_.ui.reader_;
    if (event.kind == Kind::closed || !is_open()) {
        close();
    } else if (event.kind == Kind::focus_lost) {
        has_focus_ = false;
        reader.release_all_keys();
        apply_transition(screens_.back()->handle_focus_loss());
    } else if (event.kind == Kind::focus_gained) {
        has_focus_ = true;
    } else if (event.kind == Kind::key_label) {
        services_.ui.key_labels_[event.key] = event.label;
    } else if (event.kind == Kind::key_up) {
        reader.release_key(event.key);
    } else if (has_focus_ || !is_pad_key(event.key)) {
        // Gamepad events arrive without the focus too, but a key event implies the focus.
        has_focus_ = true;
        services_.notices.dismiss_persistent();
        reader.press_key(event.key, event.position);
    }
}

void Console::run_tick() {
    const int rate = properties_.ticks_per_second;
    services_.runs.continue_loading(properties_.is_playing ? verify_budget_in_play_ms
                                                           : verify_budget_in_menus_ms);
    services_.notices.advance_time(one_second / rate);
    const Controls controls = services_.ui.reader_.read_controls(services_.settings.get().bindings,
                                                                 properties_.input, rate);
    if (has_focus_) {
        apply_shortcuts(controls);
        apply_transition(screens_.back()->update(controls));
    }
}

void Console::apply_shortcuts(const Controls& controls) {
    SettingsStore& settings = services_.settings;
    if (controls.has(Control::boxes)) {
        settings.toggle(&Settings::boxes);
    }
    if (controls.has(Control::mute)) {
        settings.toggle(&Settings::muted);
        services_.notices.show(settings.get().muted ? "Sound off" : "Sound on");
    }
    if (controls.has(Control::fullscreen)) {
        settings.toggle(&Settings::fullscreen);
    }
    if (controls.has(Control::gif)) {
        services_.frame_recorder.export_gif();
    }
    if (controls.has(Control::screenshot)) {
        export_screenshot();
    }
}

void Console::export_screenshot() {
    Canvas without_notices;
    draw_screens(without_notices);
    services_.frame_recorder.export_screenshot(without_notices, services_.ui.get_skin().palette());
}

void Console::apply_transition(const ScreenTransition& transition) {
    if (transition.close != ScreenTransition::Close::nothing || transition.open) {
        const std::size_t count = count_remaining_screens(transition.close, screens_.size());
        while (screens_.size() > count) {
            screens_.back()->handle_close();
            screens_.pop_back();
        }
        if (transition.open) {
            screens_.push_back(transition.open(services_));
        }
        services_.ui.reader_.ignore_held_keys(services_.settings.get().bindings);
    }
    update_properties();
}

void Console::update_properties() {
    properties_.shown_run = {};
    for (const std::unique_ptr<Screen>& screen : screens_) {
        const ScreenProperties below = std::exchange(properties_, screen->get_properties());
        properties_.title = properties_.title.empty() ? below.title : properties_.title;
        properties_.status = properties_.status.empty() ? properties_.title : properties_.status;
        properties_.tune = properties_.inherits_tune ? below.tune : properties_.tune;
        if (properties_.shown_run.replay == nullptr) {
            properties_.shown_run = below.shown_run;
        }
    }
    report_ignored_skin();
}

void Console::report_ignored_skin() {
    if (properties_.live_run == nullptr || !services_.ui.get_skin().is_custom()) {
        return;
    }
    const Cartridge& cartridge = properties_.live_run->run().cartridge();
    if (std::exchange(skin_checked_for_, &cartridge) != &cartridge) {
        if (const std::optional<std::string> notice = describe_ignored_skin(cartridge)) {
            services_.notices.report(*notice);
        }
    }
}

void Console::draw_screens(Canvas& canvas) {
    if (properties_.is_dialog) {
        screens_[screens_.size() - 2]->draw_background(canvas);
    }
    services_.ui.reader_.clear_click_targets();
    services_.ui.hints_text_.clear();
    screens_.back()->draw(canvas);
}

void Console::draw_frame(double seconds) {
    draw_screens(frame_);
    if (has_focus_ && properties_.is_recorded) {
        services_.frame_recorder.record_frame(frame_, services_.ui.get_skin().palette(), seconds);
    }
    if (properties_.live_run == nullptr) {
        services_.notices.draw_all_lines(frame_);
    } else if (const Rect area = services_.notices.draw_current_line(frame_); area.h > 0) {
        reveal_bodies_in(frame_, *properties_.live_run, area);
    }
}

Audio Console::take_audio() {
    const Settings& settings = services_.settings.get();
    const auto get_gain = [&](int volume) {
        // Squared, because loudness perception is roughly logarithmic.
        const float fraction = static_cast<float>(volume) / max_volume;
        return settings.muted || !has_focus_ ? 0 : fraction * fraction;
    };
    return {std::exchange(services_.ui.sounds_, {}), get_gain(settings.effects_volume),
            properties_.tune == nullptr ? std::string_view{} : properties_.tune->text,
            properties_.pauses_tune ? 0 : get_gain(settings.music_volume)};
}

}  // namespace engine
