// The functions that the page's JavaScript calls. Text arguments come from page::take_text.
#include <cmath>
#include <utility>

#include "engine/console/console.hpp"
#include "engine/console/gamepads.hpp"
#include "engine/console/synth.hpp"
#include "engine/replay/replay_code.hpp"
#include "engine/replay/trace.hpp"
#include "engine/web/fatal_error.hpp"
#include "engine/web/fragment.hpp"
#include "engine/web/imports.hpp"
#include "engine/web/web.hpp"
#include "engine/web/web_host.hpp"

namespace engine::page {

namespace {

// What the page shows, so that only changes cross to JavaScript.
struct Presentation {
    Canvas frame{0, 0};
    std::string title;
    std::string status;
    Scaling scaling = Scaling::whole;
    bool fullscreen = false;
    Size stage_size{};
};

struct Program {
    explicit Program(const HostProperties& properties) : host{config, properties} {}

    ConsoleConfig config = make_web_config();
    WebHost host;
    // A page may not enter fullscreen before a gesture, whatever the stored setting.
    Console console{config, host, {.fullscreen = false}};
    Gamepads gamepads;
    std::vector<PadState> pads;
    Presentation shown;
    std::vector<std::string_view> notes_by_id{std::string_view{}};
};

Program* program = nullptr;  // lives as long as the page
std::vector<std::string> queued_texts;
std::size_t taken_text_count = 0;

// Calls `action`, then passes the results of its requests to the console.
void run_guarded(const std::function<void()>& action) {
    report_exception([&] {
        action();
        for (auto events = program->host.take_events(); !events.empty();
             events = program->host.take_events()) {
            for (const HostEvent& event : events) {
                program->console.handle_event(event);
            }
        }
    });
}

void send_event(const HostEvent& event) {
    run_guarded([&] { program->console.handle_event(event); });
}

void update_display() {
    const Presentation& shown = program->shown;
    const Rect viewport = compute_viewport(shown.stage_size.w, shown.stage_size.h, shown.scaling);
    set_display(viewport.x, viewport.y, viewport.w, viewport.h, shown.fullscreen);
}

int get_notes_id(std::string_view notes) {
    std::vector<std::string_view>& all = program->notes_by_id;
    const auto id = std::ranges::find(all, notes.data(), &std::string_view::data) - all.begin();
    if (id == std::ssize(all)) {
        all.push_back(notes);
    }
    return static_cast<int>(id);
}

void present_output(const FrameOutput& output) {
    Presentation& shown = program->shown;
    if (!std::ranges::equal(output.frame.pixels(), shown.frame.pixels())) {
        shown.frame = output.frame;
        show_frame(convert_to_rgba(output.frame, output.palette));
    }
    if (output.title != shown.title || output.status != shown.status) {
        shown.title = output.title;
        shown.status = output.status;
        show_labels(shown.title, shown.status);
    }
    if (output.scaling != shown.scaling || output.fullscreen != shown.fullscreen) {
        shown.scaling = output.scaling;
        shown.fullscreen = output.fullscreen;
        update_display();
    }
    for (const Sound& effect : output.audio.effects) {
        play_effect(get_notes_id(effect.notes()), output.audio.effects_volume, effect.semitones);
    }
    set_tune(get_notes_id(output.audio.tune), output.audio.tune_volume);
}

}  // namespace

std::string take_text() {
    std::string text = std::move(queued_texts[taken_text_count++]);
    if (taken_text_count == queued_texts.size()) {
        queued_texts.clear();
        taken_text_count = 0;
    }
    return text;
}

char* WEB_EXPORT(allocate_text)(std::size_t size) {
    return queued_texts.emplace_back(size, '\0').data();
}

// Takes the page's address. Returns whether the console started.
bool WEB_EXPORT(start)(bool has_touch_controls) {
    run_guarded([&] {
        program = new Program{{.can_quit = false,
                               .can_export_gif = false,
                               .has_touch_controls = has_touch_controls,
                               .base_url = take_text(),
                               .log_name = "browser's console"}};
        const Canvas icon = make_window_icon(program->config);
        show_icon(convert_to_rgba(icon, Palette{}), icon.width());
    });
    return program != nullptr;
}

// Takes the part of the address after the #.
void WEB_EXPORT(open_fragment)() {
    run_guarded([] {
        const auto launch = parse_fragment(take_text(), program->config);
        if (launch) {
            program->console.open(*launch);
        } else {
            program->console.handle_event(
                HostMessage{.text = launch.error(), .is_logged = false, .is_persistent = true});
        }
    });
}

// Both times are in milliseconds. Returns the next deadline.
double WEB_EXPORT(advance_to)(double now) {
    Microseconds next_deadline = 0;
    run_guarded([&] {
        const FrameOutput output = program->console.advance_to(std::llround(now * 1000));
        present_output(output);
        next_deadline = output.next_deadline;
    });
    return static_cast<double>(next_deadline) / 1000;
}

// Takes the key's name. Returns whether the console knows it.
bool WEB_EXPORT(handle_key)(bool is_down, int x, int y) {
    using enum WindowEvent::Kind;
    const KeyName key = take_text();
    const bool is_known = std::ranges::contains(get_key_names(), key);
    if (is_known) {
        send_event(WindowEvent{is_down ? key_down : key_up, key, {x, y}});
    }
    return is_known;
}

// Takes the key's name and its label.
void WEB_EXPORT(set_key_label)() {
    send_event(WindowEvent{
        .kind = WindowEvent::Kind::key_label, .key = take_text(), .label = take_text()});
}

// These three describe the gamepads for update_pads. Values are percentages.
void WEB_EXPORT(add_pad)(int x, int y) {
    program->pads.push_back({.stick = {x, y}});
}

void WEB_EXPORT(set_pad_button)(std::size_t index, int value) {
    if (index < pad_key_names.size()) {
        program->pads.back().buttons[index] = value;
    }
}

// Takes the name of a gamepad key.
void WEB_EXPORT(add_touched_key)() {
    add_pad(0, 0);
    set_pad_button(std::ranges::find(pad_key_names, take_text()) - pad_key_names.begin(), 100);
}

void WEB_EXPORT(update_pads)() {
    std::vector<WindowEvent> events;
    program->gamepads.update(program->pads, events);
    program->pads.clear();
    for (const WindowEvent& event : events) {
        send_event(event);
    }
}

void WEB_EXPORT(set_focus)(bool has_focus) {
    using enum WindowEvent::Kind;
    send_event(WindowEvent{has_focus ? focus_gained : focus_lost});
}

// In device pixels.
void WEB_EXPORT(set_stage_size)(int width, int height) {
    program->shown.stage_size = {width, height};
    update_display();
}

void WEB_EXPORT(set_fullscreen)(bool is_fullscreen) {
    program->shown.fullscreen = is_fullscreen;
    send_event(FullscreenChanged{is_fullscreen});
}

void WEB_EXPORT(take_screenshot)() {
    run_guarded([] { program->console.export_screenshot(); });
}

// Takes the text.
void WEB_EXPORT(show_notice)() {
    send_event(HostMessage{take_text(), false});
}

void WEB_EXPORT(report_text_copied)() {
    send_event(TextCopied{});
}

// Answers with store_samples.
void WEB_EXPORT(synthesize_notes)(int notes) {
    run_guarded([&] {
        const std::vector<std::int16_t> samples = synthesize(program->notes_by_id[notes]);
        store_samples(notes, samples.data(), samples.size(), sample_rate);
    });
}

// Takes a code. Passes its trace to append_trace, or else the error and returns false.
bool WEB_EXPORT(trace_code)() {
    const auto replay = decode_replay_code(take_text(), program->config.cartridges);
    if (replay) {
        run_guarded(
            [&] { write_trace(*replay, [](std::string_view rows) { append_trace(rows); }); });
    } else {
        append_trace(replay.error());
    }
    return replay.has_value();
}

}  // namespace engine::page
