#include "engine/console/playback_controller.hpp"
#include "engine/console/render/hud.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int viewer_bar_height = 22;
constexpr int viewer_bar_clearance = viewer_bar_height + 6;
constexpr std::array<std::string_view, 6> button_glyphs{"←", "→", "↑", "↓", "●", "□"};

class ViewerScreen : public Screen {
public:
    ViewerScreen(Ui& ui, Notices& notices, ShareFunction share, Replay replay)
        : ui_{ui},
          share_{std::move(share)},
          playback_{std::move(replay), ui.get_skin()},
          divider_{get_run().cartridge().ticks_per_second} {
        const Timeline& timeline = playback_.get_timeline();
        if (const std::optional<int> claimed = timeline.replay().score;
            claimed && claimed != timeline.final_score()) {
            notices.report(describe_score_mismatch(*claimed, timeline.final_score()));
        }
    }

    ScreenTransition update(const Controls& controls) override {
        if (controls.has(Control::pause)) {
            return close_screen();
        }
        if (controls.has(Control::hitbox)) {
            playback_.set_direction(0);
            return open_screen(
                make_dialog_screen({.title = "Replay",
                                    .width = 90,
                                    .items = make_items(),
                                    .has_shortcut_items = true,
                                    .closing_controls = {Control::pause, Control::hitbox}}));
        }
        apply_controls(controls);
        if (divider_.take_game_tick()) {
            const int old_tick = get_run().tick();
            playback_.advance_one_tick();
            if (get_run().tick() > old_tick && !playback_.is_fast()) {
                ui_.play_run_sounds(get_run());
            }
        }
        update_bar_position();
        return {};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_run(canvas, get_renderer());
        const int top = is_bar_at_top_ ? hud_height : screen_height - viewer_bar_height;
        draw_bar(canvas, top);
        reveal_bodies_in(canvas, get_renderer(), {0, top, screen_width, viewer_bar_height});
    }

    ScreenProperties get_properties() const override {
        ScreenProperties properties = get_run_properties(get_run());
        properties.title += " - replay";
        properties.status = concat("Replay of ", get_run().cartridge().title, ", score ",
                                   playback_.get_timeline().final_score(), ". ",
                                   playback_.get_direction() == 0 ? "Paused." : "Playing.");
        properties.pauses_tune = playback_.get_direction() <= 0;
        properties.is_playing = playback_.get_direction() != 0;
        properties.live_run = &get_renderer();
        properties.shown_run = {&playback_.get_timeline().replay(), get_run().tick()};
        return properties;
    }

private:
    const RunRenderer& get_renderer() const { return playback_.get_timeline().renderer(); }
    const Run& get_run() const { return get_renderer().run(); }

    void apply_controls(const Controls& controls) {
        if (controls.has(Control::action)) {
            playback_.toggle_playing();
        }
        playback_.change_speed(-controls.dy());
        if (controls.dx() != 0 && playback_.get_direction() == 0) {
            playback_.jump_to(get_run().tick() + controls.dx());
        } else if (controls.dx() != 0) {
            playback_.set_direction(controls.dx());
        }
        for (const KeyName& key : controls.keys) {
            if (key == "page_up" || key == "pad_west") {
                jump_to_hit(-1);
            } else if (key == "page_down" || key == "pad_north") {
                jump_to_hit(1);
            } else if (key == "home" || key == "end") {
                playback_.jump_to(key == "home" ? 0 : playback_.get_timeline().last_tick());
            }
        }
    }

    void jump_to_hit(int direction) {
        const Timeline& timeline = playback_.get_timeline();
        playback_.jump_to(direction < 0 ? timeline.find_previous_hit().value_or(0)
                                        : timeline.find_next_hit().value_or(timeline.last_tick()));
    }

    // The bar moves only to uncover the player or the hit marker.
    void update_bar_position() {
        const int y = get_renderer().get_player_centre().y;
        if (get_renderer().is_marking_hit() || y < hud_height + viewer_bar_clearance ||
            y > screen_height - viewer_bar_clearance) {
            is_bar_at_top_ = y >= screen_height / 2;
        }
    }

    std::vector<MenuItem> make_items() {
        const auto make_jump_item = [this](const char* label, int direction, const char* key,
                                           const char* pad_key) -> MenuItem {
            return {label, close_screen(), [this, direction] { jump_to_hit(direction); },
                    [=, this] { return ui_.get_key_label(ui_.is_using_pad() ? pad_key : key); }};
        };
        const auto make_refused_item = [this](const char* label, const char* reason) -> MenuItem {
            return {label, close_screen(), [this, reason] { ui_.show_notice(reason); }};
        };
        const std::optional<HitRecord>& hit = get_renderer().last_hit();
        const Replay& replay = playback_.get_timeline().replay();
        const PlayOptions continuation{.cartridge = replay.setup.cartridge,
                                       .source = std::make_shared<const Replay>(replay),
                                       .source_tick = get_run().tick()};
        return {make_jump_item("Next hit", 1, "page_down", "pad_north"),
                make_jump_item("Previous hit", -1, "page_up", "pad_west"),
                hit ? MenuItem{"Review the last hit", close_screen(make_review_screen(*hit))}
                    : make_refused_item("Review the last hit", "There has been no hit so far"),
                get_run().is_over()
                    ? make_refused_item("Play from here",
                                        "The game is over here. Go back a little first.")
                    : MenuItem{"Play from here", return_to_menu(make_play_screen(continuation))},
                {"Race this run", return_to_menu(make_race_screen(replay))},
                {"Share", close_screen(), [this, &replay] { share_(replay); }},
                {"Back to the menu", return_to_menu()}};
    }

    void draw_bar(Canvas& canvas, int top) const {
        canvas.fill(Rect{0, top, screen_width, viewer_bar_height}, colour::black);
        draw_timeline(canvas, {2, top + 2, screen_width - 4, 2});

        const int y = top + 7;
        constexpr std::array<std::string_view, 3> direction_glyphs{"◀◀", "‖", "▶"};
        canvas.text(direction_glyphs[playback_.get_direction() + 1], 2, y, colour::mint);
        canvas.text(playback_.format_speed(), 13, y, colour::white);
        draw_centred(
            canvas, concat("tick ", get_run().tick(), " of ", playback_.get_timeline().last_tick()),
            y, colour::sky, 72);
        for (int i = 0; i < std::ssize(button_glyphs); ++i) {
            const bool is_held = get_run().held().has(static_cast<Button>(i));
            canvas.text(button_glyphs[i], 122 + 6 * i, y, is_held ? colour::yellow : colour::navy);
        }

        const bool is_paused = playback_.get_direction() == 0;
        ui_.draw_hints(canvas,
                       {ui_.make_hint(Control::action, is_paused ? "play" : "pause"),
                        {is_paused ? "←→" : "←", is_paused ? "step" : "rewind", Control::left},
                        {"↑↓", "speed"},
                        ui_.make_hint(Control::hitbox, "more")},
                       top + viewer_bar_height - line_height);
    }

    void draw_timeline(Canvas& canvas, Rect track) const {
        const Timeline& timeline = playback_.get_timeline();
        const auto get_x = [&](long long tick) {
            return track.x +
                   static_cast<int>(tick * (track.w - 2) / std::max(timeline.last_tick(), 1));
        };
        const int cursor_x = get_x(timeline.tick());
        canvas.fill(track, colour::navy);
        canvas.fill(Rect{track.x, track.y, cursor_x - track.x, track.h}, colour::cornflower);
        for (const int tick : timeline.hit_ticks()) {
            canvas.fill(Rect{get_x(tick), track.y - 2, 2, track.h + 4}, colour::red);
        }
        canvas.fill(Rect{cursor_x, track.y - 1, 2, track.h + 2}, colour::white);
    }

    Ui& ui_;
    ShareFunction share_;
    PlaybackController playback_;
    TickDivider divider_;
    bool is_bar_at_top_ = false;
};

}  // namespace

ScreenFactory make_viewer_screen(Replay replay_to_watch) {
    return [replay = std::move(replay_to_watch)](Services& services) {
        return std::make_unique<ViewerScreen>(services.ui, services.notices,
                                              services.make_share_function(), replay);
    };
}

}  // namespace engine
