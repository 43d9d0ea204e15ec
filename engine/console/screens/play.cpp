#include <utility>

#include "engine/console/rival.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/console/start_card.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "engine/replay/recorder.hpp"

namespace engine {

namespace {

constexpr Buttons edge_triggered_buttons{Button::action, Button::hitbox};
constexpr int checkpoint_interval_seconds = 3;

class PlayScreen : public Screen {
public:
    PlayScreen(Ui& ui, SettingsStore& settings, RunStore& runs, PlayOptions options,
               const Setup& setup)
        : ui_{ui},
          settings_{settings},
          runs_{runs},
          options_{std::move(options)},
          renderer_{setup, ui_.get_skin()},
          recorder_{setup},
          divider_{setup.cartridge->ticks_per_second} {
        if (options_.rival) {
            rival_.emplace(options_.rival);
        }
        if (options_.source) {
            options_.source->input.for_each_tick(0, options_.source_tick, [this](Buttons held) {
                step_run(held);
                return !get_run().is_over();
            });
            renderer_.mark_unranked();
        }
    }

    ScreenTransition update(const Controls& controls) override {
        if (controls.has(Control::pause) && !get_run().is_over()) {
            return pause_run();
        }
        const Buttons pressed = to_game_buttons(controls.pressed);
        if (has_started_) {
            pending_presses_ = pending_presses_ | pressed;
        } else {
            wait_for_first_input(pressed);
        }
        if (!divider_.take_game_tick()) {
            return {};
        }
        if (!has_started_ || renderer_.is_marking_hit()) {
            // After a hit the frame freezes, so that the player can see the cause.
            pending_presses_ = pending_presses_ & edge_triggered_buttons;
            renderer_.idle();
        } else if (get_run().is_over()) {
            return close_screen(make_game_over_screen({renderer_, get_replay(), get_retry_options(),
                                                       rival_.transform(&Rival::get_final_score)}));
        } else {
            play_tick(to_game_buttons(controls.held));
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        draw_background(canvas);
        if (!has_started_ && options_.has_start_card) {
            draw_start_card(canvas, ui_, renderer_, get_card_heading(), get_card_hint());
        } else if (!has_started_) {
            draw_heading(canvas, "Paused. Press a button to go on.", screen_height - line_height,
                         colour::white, 1);
        }
    }

    void draw_background(Canvas& canvas) const override {
        ui_.draw_run(canvas, renderer_);
        if (rival_ && has_started_ && !renderer_.is_marking_hit()) {
            rival_->draw(canvas, renderer_, ui_.get_skin());
        }
    }

    ScreenProperties get_properties() const override {
        const std::string_view title = options_.cartridge->title;
        ScreenProperties properties = get_run_properties(get_run());
        properties.input = InputMode::play;
        if (has_started_) {
            properties.status = concat(title, ", score ", get_run().status().score);
        } else {
            const std::string heading = get_card_heading();
            properties.status =
                concat(title, ". ", heading, heading.empty() ? "" : ". ", get_card_hint());
        }
        properties.pauses_tune = get_run().is_over();
        properties.is_playing = has_started_;
        properties.live_run = &renderer_;
        properties.shown_run = {&recorder_.replay(), get_run().tick()};
        return properties;
    }

    ScreenTransition handle_focus_loss() override {
        return is_in_progress() ? pause_run() : ScreenTransition{};
    }

    void handle_close() override {
        if (is_in_progress()) {
            runs_.save_run(get_replay());
        }
    }

private:
    const Run& get_run() const { return renderer_.run(); }
    bool is_in_progress() const { return has_started_ && !get_run().is_over(); }

    Replay get_replay() const {
        Replay replay = recorder_.replay();
        replay.ranked = !renderer_.is_unranked();
        return replay;
    }

    ScreenTransition pause_run() {
        if (has_started_) {
            runs_.save_checkpoint(get_replay());
        }
        return open_screen(make_dialog_screen(
            {.title = "Paused",
             .width = 78,
             .items = {{"Resume", close_screen()},
                       {"Restart", return_to_menu(make_play_screen(get_retry_options()))},
                       {"Options", open_screen(make_options_screen())},
                       {"Back to the menu", return_to_menu()}},
             .has_shortcut_items = true}));
    }

    void wait_for_first_input(Buttons pressed) {
        if (!options_.source) {
            choose_starting_hitbox(pressed.has(Button::hitbox));
            pressed = pressed.without({Button::hitbox});
        }
        if (pressed.any()) {
            has_started_ = true;
            pending_presses_ = pressed;
            divider_ = TickDivider{get_run().cartridge().ticks_per_second};
            runs_.begin_run(recorder_.replay().setup, options_.is_daily, options_.source.get());
        }
    }

    // A race starts with the rival's hitbox, so the setting applies only when it changes. The
    // options can change it too, from the pause menu.
    void choose_starting_hitbox(bool is_toggled) {
        if (is_toggled) {
            choose_hitbox(other_than(get_run().hitbox()));
        }
        if (is_toggled || hitbox_setting_ != settings_.get().hitbox) {
            Setup setup = recorder_.replay().setup;
            setup.hitbox = hitbox_setting_ = settings_.get().hitbox;
            renderer_ = RunRenderer{setup, ui_.get_skin()};
            recorder_ = Recorder{setup};
            renderer_.announce_hitbox();
        }
    }

    void choose_hitbox(Hitbox hitbox) {
        settings_.set(&Settings::hitbox, hitbox);
        ui_.play_sound("toggle");
    }

    void play_tick(Buttons held) {
        // The rules see a press only after a tick without the button. If it is still down, from
        // another key or from before a pause, it is released for this tick and pressed on the next.
        const Buttons pressed = pending_presses_;
        pending_presses_ = pressed & edge_triggered_buttons & get_run().held();
        const Hitbox old_hitbox = get_run().hitbox();
        const bool was_recording = !recorder_.is_full();

        step_run((held.without({Button::hitbox}) | pressed).without(pending_presses_));

        const Run& run = get_run();
        ui_.play_run_sounds(run);
        if (run.hitbox() != old_hitbox) {
            choose_hitbox(run.hitbox());
        }
        if (was_recording && recorder_.is_full()) {
            ui_.show_notice("The recording is full, and ends here");
        }
        // An unranked game may never reach the game-over screen, which gives the verdict.
        if (rival_ && !run.cartridge().is_ranked() && run.tick() == rival_->get_last_tick()) {
            ui_.show_notice(get_race_verdict(run.status().score - rival_->get_final_score()));
        }
        if (run.is_over()) {
            runs_.save_run(get_replay());
        } else if (run.tick() % (checkpoint_interval_seconds * run.cartridge().ticks_per_second) ==
                   0) {
            runs_.save_checkpoint(get_replay());
        }
    }

    void step_run(Buttons held) {
        renderer_.step(held);
        recorder_.record(get_run());
        if (rival_) {
            rival_->advance_to(get_run().tick());
        }
    }

    std::string get_card_heading() const {
        if (rival_) {
            return concat("Race against score ", rival_->get_final_score());
        }
        if (!options_.is_daily) {
            return {};
        }
        const int day = static_cast<int>(recorder_.replay().setup.seed);
        const Score* const best = runs_.get_tables().find_daily_best(*options_.cartridge, day);
        return best == nullptr ? "Daily run"
                               : concat("Daily run. Today's best: ", best->get_points());
    }

    std::string_view get_card_hint() const {
        return options_.source_tick > 0 ? "Your turn. Press a button to go on."
                                        : options_.cartridge->hint;
    }

    PlayOptions get_retry_options() const {
        return options_.source ? PlayOptions{options_.cartridge} : options_;
    }

    // Mapped before recording, so `up` in a stored replay keeps its released meaning.
    Buttons to_game_buttons(ControlSet controls) const {
        const Buttons buttons = to_buttons(controls);
        return options_.cartridge->up_is_action && buttons.has(Button::up)
                   ? buttons.without({Button::up}) | Buttons{Button::action}
                   : buttons;
    }

    Ui& ui_;
    SettingsStore& settings_;
    RunStore& runs_;
    PlayOptions options_;
    RunRenderer renderer_;
    Recorder recorder_;
    TickDivider divider_;
    std::optional<Rival> rival_;
    Hitbox hitbox_setting_ = settings_.get().hitbox;  // as last seen
    bool has_started_ = false;
    Buttons pending_presses_;  // not yet passed to the game
};

Setup choose_setup(const PlayOptions& options, Services& services) {
    if (const auto& replay = options.source ? options.source : options.rival) {
        return replay->setup;
    }
    const std::optional<std::uint32_t> seed = options.seed ? options.seed : services.fixed_seed;
    return {options.cartridge,
            options.is_daily ? static_cast<std::uint32_t>(services.runs.get_today())
                             : seed.value_or(services.host.generate_seed()),
            services.settings.get().hitbox};
}

}  // namespace

ScreenProperties get_run_properties(const Run& run) {
    const Cartridge& cartridge = run.cartridge();
    return {.ticks_per_second = TickDivider{cartridge.ticks_per_second}.get_console_rate(),
            .title = concat(cartridge.title, " - hits taken: ", run.hits_taken()),
            .tune = run.find_tune(),
            .inherits_tune = false};
}

ScreenFactory make_play_screen(PlayOptions play_options) {
    return [options = std::move(play_options)](Services& services) {
        return std::make_unique<PlayScreen>(services.ui, services.settings, services.runs, options,
                                            choose_setup(options, services));
    };
}

ScreenFactory make_race_screen(const Replay& rival, bool is_daily) {
    return make_play_screen({.cartridge = rival.setup.cartridge,
                             .is_daily = is_daily,
                             .rival = std::make_shared<const Replay>(rival)});
}

}  // namespace engine
