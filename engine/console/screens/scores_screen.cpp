#include "engine/console/medal.hpp"
#include "engine/console/render/hud.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr Rect score_table_area{14, 39, 132, 60};
constexpr int score_row_height = score_table_area.h / static_cast<int>(score_table_size);
constexpr Rect previous_game_area{0, 10, screen_middle, 18};
constexpr Rect next_game_area{screen_middle, 10, screen_middle, 18};

// Requires at least one ranked cartridge.
class ScoresScreen : public Screen {
public:
    ScoresScreen(Ui& ui, const ScoreTables& tables, Cartridges cartridges, const Settings& settings,
                 ShareFunction share)
        : ui_{ui}, share_{std::move(share)}, tables_{tables}, hitbox_{settings.hitbox} {
        for (const Cartridge& cartridge : cartridges) {
            if (cartridge.id == settings.last_choice) {
                game_index_ = static_cast<int>(games_.size());
            }
            if (cartridge.is_ranked()) {
                games_.push_back(&cartridge);
            }
        }
        change_game(0);
    }

    ScreenTransition update(const Controls& controls) override {
        if (controls.has(Control::pause)) {
            return close_screen();
        }
        const int step = controls.dx() + static_cast<int>(controls.is_click_in(next_game_area)) -
                         static_cast<int>(controls.is_click_in(previous_game_area));
        change_game(step);
        if (controls.has(Control::hitbox)) {
            hitbox_ = other_than(hitbox_);
        }
        if (step != 0 || controls.dy() != 0 || controls.has(Control::hitbox)) {
            ui_.play_sound("move");
        }
        const int count = static_cast<int>(get_scores().size());
        const int row = controls.find_clicked_row(score_table_area, score_row_height)
                            .value_or(selected_row_ + controls.dy());
        selected_row_ = std::clamp(row, 0, std::max(count - 1, 0));
        const bool is_chosen = controls.click
                                   ? controls.is_click_in(score_table_area) && row < count
                                   : controls.has(Control::action) && count > 0;
        return is_chosen ? open_screen(make_score_dialog(get_scores()[selected_row_]))
                         : ScreenTransition{};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_page(
            canvas, "High scores",
            {get_scores().empty() ? KeyHint{} : ui_.make_hint(Control::action, "choose"),
             ui_.make_hint(Control::hitbox, "hitbox"), ui_.make_hint(Control::pause, "back")});
        draw_heading(canvas, get_game().title, 15, colour::yellow);
        if (games_.size() > 1) {
            canvas.text("←", score_table_area.x + 10, 18, colour::yellow);
            draw_right_aligned(canvas, "→", score_table_area.x + score_table_area.w - 10, 18,
                               colour::yellow);
        }
        draw_centred(canvas, format_hitbox_label(hitbox_), 31, get_hitbox_colour(hitbox_));

        if (get_scores().empty()) {
            draw_centred(canvas, "No scores yet. Go and set one!", 64, colour::grey);
        } else {
            draw_centred(canvas, "Choose a score to watch, race or share.", 103, colour::white);
        }
        for (int row = 0; row < std::ssize(get_scores()); ++row) {
            draw_row(canvas, row);
        }
    }

    ScreenProperties get_properties() const override {
        std::string status =
            concat("High scores of ", get_game().title, ", ", name_of(hitbox_), " hitbox.");
        for (int row = 0; const Score& score : get_scores()) {
            status += concat(" No. ", row + 1, ": score ", score.get_points(),
                             row == selected_row_ ? ", selected." : ".");
            ++row;
        }
        return {.title = "Scores", .status = status + (get_scores().empty() ? " None yet." : "")};
    }

private:
    const Cartridge& get_game() const { return *games_[game_index_]; }
    std::span<const Score> get_scores() const {
        return tables_.get_top_scores(get_game(), hitbox_);
    }

    ScreenFactory make_score_dialog(const Score& score) const {
        return make_dialog_screen(
            {.title = concat("Score ", score.get_points()),
             .width = 60,
             .items = {{"Watch", close_screen(make_viewer_screen(score.replay))},
                       {"Race", return_to_menu(make_race_screen(score.replay))},
                       {"Share", close_screen(), [this, replay = score.replay] { share_(replay); }},
                       {"Back", close_screen()}},
             .pauses_tune = false});
    }

    void change_game(int step) {
        const int count = static_cast<int>(games_.size());
        game_index_ = (game_index_ + step + count) % count;
    }

    void draw_row(Canvas& canvas, int row) const {
        const Rect& area = score_table_area;
        const Score& score = get_scores()[row];
        const int y = area.y + row * score_row_height + 3;
        if (row == selected_row_) {
            canvas.fill(Rect{area.x, y - 3, area.w, score_row_height - 1}, colour::purple);
        }
        canvas.text(concat(row + 1, '.'), area.x + 4, y, colour::sky);
        draw_right_aligned(canvas, concat(score.get_points()), area.x + 52, y, colour::white);
        if (const std::optional<std::size_t> medal = find_medal(get_game(), score.get_points())) {
            draw_medal(canvas, *medal, {area.x + 58, y - 1});
        }
        draw_right_aligned(canvas, score.format_day(), area.x + area.w - 4, y, colour::grey);
    }

    Ui& ui_;
    ShareFunction share_;
    const ScoreTables& tables_;
    std::vector<const Cartridge*> games_;
    int game_index_ = 0;
    Hitbox hitbox_;
    int selected_row_ = 0;
};

}  // namespace

ScreenFactory make_scores_screen() {
    return [](Services& services) {
        return std::make_unique<ScoresScreen>(services.ui, services.runs.get_tables(),
                                              services.config.cartridges, services.settings.get(),
                                              services.make_share_function());
    };
}

}  // namespace engine
