#include "engine/console/medal.hpp"
#include "engine/console/rival.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int game_over_panel_height = 58;
constexpr int game_over_text_x = 8;

class GameOverScreen : public Screen {
public:
    GameOverScreen(Ui& ui, const RunStore& runs, ShareFunction share, RunResult result)
        : ui_{ui},
          runs_{runs},
          share_{std::move(share)},
          result_{std::move(result)},
          divider_{get_run().cartridge().ticks_per_second} {
        ui.play_sound(is_victory() || is_new_best() ? "win" : "game_over");
    }

    ScreenTransition update(const Controls& controls) override {
        if (divider_.take_game_tick()) {
            result_.renderer.idle();
        }
        const Setup& setup = result_.replay.setup;
        if (!accepts_input()) {
            ++tick_count_;
        } else if (controls.has(Control::action)) {
            PlayOptions options = result_.retry_options;
            options.seed.reset();
            return return_to_menu(make_play_screen(options));
        } else if (controls.has(Control::left) && offers_same_seed()) {
            return return_to_menu(make_play_screen({setup.cartridge, setup.seed}));
        } else if (controls.has(Control::hitbox) && find_best() != nullptr) {
            return return_to_menu(
                make_race_screen(find_best()->replay, result_.retry_options.is_daily));
        } else if (controls.has(Control::pause)) {
            return return_to_menu();
        } else if (controls.has(Control::up) && has_fatal_hit()) {
            return open_screen(make_review_screen(*result_.renderer.last_hit()));
        } else if (controls.has(Control::down)) {
            return open_screen(make_viewer_screen(result_.replay));
        } else if (controls.has(Control::right)) {
            share_(result_.replay);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_run(canvas, result_.renderer);
        const bool is_player_high = result_.renderer.get_player_centre().y < screen_height / 2;
        const int top = is_player_high ? screen_height - game_over_panel_height - 1 : 1;
        draw_panel(canvas, {2, top, screen_width - 4, game_over_panel_height});
        draw_outlined(canvas, get_heading(), {game_over_text_x, top + 4},
                      is_victory() ? colour::mint : colour::pink, 2);
        for (int y = top + 3; const std::string& fact : list_facts()) {
            draw_right_aligned(canvas, fact, screen_width - game_over_text_x, y, colour::sky);
            y += line_height;
        }
        draw_scores(canvas, top + 18);
        draw_medal_won(canvas, top + 18);
        if (accepts_input()) {
            draw_choices(canvas, top + 41);
        }
    }

    ScreenProperties get_properties() const override {
        ScreenProperties properties = get_run_properties(get_run());
        properties.shown_run = {&result_.replay, get_run().tick()};
        properties.status = concat(get_heading(), ". ", get_run().cartridge().title, ", score ",
                                   get_run().status().score, ". ", format_standing());
        for (const std::string& fact : list_facts()) {
            properties.status += concat(' ', fact, '.');
        }
        properties.pauses_tune = true;
        return properties;
    }

private:
    const Run& get_run() const { return result_.renderer.run(); }
    bool has_won() const { return get_run().status().phase == Phase::won; }
    bool has_fatal_hit() const { return !has_won() && result_.renderer.last_hit(); }
    bool is_new_best() const { return runs_.find_rank(result_.replay.setup) == 1; }
    bool is_victory() const { return result_.rival_score ? get_race_lead() > 0 : has_won(); }
    int get_race_lead() const { return get_run().status().score - result_.rival_score.value_or(0); }

    // A retry of a daily run or a race has the same seed already.
    bool offers_same_seed() const {
        return !result_.retry_options.is_daily && !result_.rival_score;
    }

    // The day's best after a daily run, and otherwise the best of all.
    const Score* find_best() const {
        const Setup& setup = result_.replay.setup;
        return result_.retry_options.is_daily
                   ? runs_.get_tables().find_daily_best(*setup.cartridge,
                                                        static_cast<int>(setup.seed))
                   : runs_.get_tables().find_best(*setup.cartridge, setup.hitbox);
    }

    std::string_view get_heading() const {
        if (result_.rival_score) {
            return get_race_verdict(get_race_lead());
        }
        return has_won() ? "You win!" : "Game over";
    }

    std::vector<std::string> list_facts() const {
        std::vector<std::string> facts;
        if (const int count = result_.renderer.get_escape_count();
            count > 0 || (get_run().hitbox() == Hitbox::shrunken && !get_run().bodies().empty())) {
            facts.push_back(concat("Escapes: ", count));
        }
        if (result_.retry_options.is_daily) {
            facts.push_back(concat("Daily streak: ", runs_.count_streak(get_run().cartridge())));
        } else if (result_.rival_score && get_race_lead() != 0) {
            facts.push_back(format_race_lead(get_race_lead()));
        }
        return facts;
    }

    // A player who is still pressing buttons must not skip the screen by accident.
    bool accepts_input() const { return tick_count_ >= divider_.get_console_rate() / 3; }

    void draw_scores(Canvas& canvas, int y) const {
        const auto draw_row = [&](std::string_view name, const std::string& value, Colour colour) {
            canvas.text(name, game_over_text_x, y, colour::sky);
            canvas.text(value, game_over_text_x + 24, y, colour);
            y += line_height;
        };
        draw_row("Score", concat(get_run().status().score, "  ", format_standing()),
                 is_new_best() ? colour::yellow : colour::white);
        if (result_.rival_score) {
            draw_row("Rival", concat(*result_.rival_score), colour::white);
        } else if (const Score* const best = find_best();
                   best != nullptr || get_run().cartridge().is_ranked()) {
            draw_row(result_.retry_options.is_daily ? "Today" : "Best",
                     best == nullptr ? "-" : concat(best->get_points()), colour::white);
        }
        draw_row("Seed", concat(result_.replay.setup.seed), colour::grey);
    }

    void draw_choices(Canvas& canvas, int y) const {
        const auto make_hint = [this](Control control, std::string_view effect, bool is_offered) {
            return is_offered ? ui_.make_hint(control, effect) : KeyHint{};
        };
        ui_.draw_hints(canvas,
                       {make_hint(Control::action, "retry", true),
                        make_hint(Control::left, "same seed", offers_same_seed()),
                        make_hint(Control::hitbox, "race best", find_best() != nullptr)},
                       y);
        ui_.draw_hints(
            canvas,
            {make_hint(Control::up, "why?", has_fatal_hit()),
             make_hint(Control::down, "watch", true), make_hint(Control::right, "share", true),
             make_hint(Control::pause, "menu", true)},
            y + line_height + 1);
    }

    std::string format_standing() const {
        if (!result_.replay.ranked) {
            return "unranked";
        }
        if (runs_.has_save_failed()) {
            return "not saved";
        }
        const int rank = runs_.find_rank(result_.replay.setup).value_or(0);
        if (rank == 1) {
            return "New best!";
        }
        return rank > 1 ? concat("No. ", rank) : "";
    }

    void draw_medal_won(Canvas& canvas, int y) const {
        constexpr int middle = 126;
        const Cartridge& cartridge = get_run().cartridge();
        if (!cartridge.medals) {
            return;
        }
        if (!result_.replay.ranked) {
            draw_centred(canvas, "No medal", y + 7, colour::grey, middle);
            return;
        }
        const std::optional<std::size_t> medal = find_medal(cartridge, get_run().status().score);
        if (medal) {
            draw_medal(canvas, *medal, {middle - 24, y - 1}, 2);
            canvas.text(capitalise_text(medal_names[*medal]), middle - 7, y + 4, colour::white);
        } else {
            draw_centred(canvas, "No medal yet", y + 7, colour::grey, middle);
        }
        if (const std::size_t next = medal ? *medal + 1 : 0; next < medal_names.size()) {
            draw_centred(canvas, concat(medal_names[next], " at ", (*cartridge.medals)[next]),
                         y + 14, colour::grey, middle);
        }
    }

    Ui& ui_;
    const RunStore& runs_;
    ShareFunction share_;
    RunResult result_;
    TickDivider divider_;
    int tick_count_ = 0;
};

}  // namespace

ScreenFactory make_game_over_screen(RunResult run_result) {
    return [result = std::move(run_result)](Services& services) {
        return std::make_unique<GameOverScreen>(services.ui, services.runs,
                                                services.make_share_function(), result);
    };
}

}  // namespace engine
