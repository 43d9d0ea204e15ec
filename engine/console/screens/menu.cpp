#include "engine/console/demo.hpp"
#include "engine/console/medal.hpp"
#include "engine/console/render/hud.hpp"
#include "engine/console/resources.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int idle_ticks_until_demo = 12 * menu_rate;
constexpr Rect menu_list_area{3, 21, 47, 80};
constexpr Rect mode_tabs_area{55, 21, 100, 9};
constexpr Rect preview_area{55, 31, 100, 59};

enum class GameMode { play, daily, race };
constexpr std::array<std::string_view, 3> game_mode_labels{"Play", "Daily", "Race"};

// The rows are the cartridges, then the extra screens, then the console's own screens.
class MenuScreen : public Screen {
public:
    MenuScreen(const ConsoleConfig& config, Ui& ui, SettingsStore& settings, const RunStore& runs,
               bool can_quit)
        : config_{config},
          ui_{ui},
          settings_{settings},
          runs_{runs},
          list_{ui, menu_list_area, make_items(can_quit), find_last_choice_index()},
          demo_{get_shown_cartridge(), ui_.get_skin()} {}

    ScreenTransition update(const Controls& controls) override {
        ++tick_count_;
        idle_ticks_ = controls.keys.empty() && !controls.held.any() ? idle_ticks_ + 1 : 0;
        if (controls.has(Control::hitbox)) {
            settings_.set(&Settings::hitbox, other_than(settings_.get().hitbox));
            ui_.play_sound("toggle");
        }
        ScreenTransition transition =
            update_mode(controls) ? ScreenTransition{} : list_.update(controls);

        const Cartridge& cartridge = get_shown_cartridge();
        if (&demo_.get_renderer().run().cartridge() != &cartridge ||
            (cartridge.find_demo() != nullptr && demo_.has_ended())) {
            demo_ = Demo{cartridge, ui_.get_skin()};
        }
        demo_.advance_one_tick(menu_rate);
        if (idle_ticks_ == idle_ticks_until_demo && cartridge.find_demo() != nullptr) {
            idle_ticks_ = 0;
            return open_screen(make_demo_screen(cartridge));
        }
        return transition;
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colour::black);
        canvas.fill(Rect{0, 0, screen_width, menu_list_area.y - 2}, colour::navy);
        draw_logo(canvas);
        list_.draw(canvas);
        draw_preview(canvas);
        draw_mode_tabs(canvas);
        if (is_game_selected()) {
            draw_best_score(canvas, preview_area.y + preview_area.h + 4);
        }
        const std::vector<std::string> help = wrap(get_help(), screen_width - 2);
        draw_centred(canvas, help.size() > 1 ? help[0] + "…" : help[0], 104, colour::white);
        ui_.draw_hints(canvas,
                       {{"↑↓", "choose"},
                        ui_.make_hint(Control::action, is_game_selected() ? "play" : "select"),
                        is_game_selected() ? ui_.make_hint(Control::hitbox, "hitbox") : KeyHint{}},
                       screen_height - line_height);
    }

    ScreenProperties get_properties() const override {
        return {.title = "Menu",
                .status = concat("Menu. ", list_.get_selected_item().label, ". ", get_help(), ' ',
                                 format_best_score()),
                .tune = &console_resources.get("menu"),
                .inherits_tune = false};
    }

private:
    int get_game_count() const { return static_cast<int>(config_.cartridges.size()); }
    bool is_game_selected() const { return list_.get_selected_index() < get_game_count(); }

    bool has_ranked_game() const {
        return std::ranges::any_of(config_.cartridges, &Cartridge::is_ranked);
    }

    // Race is the last mode, and needs a high score.
    int get_mode_count() const { return has_ranked_game() ? 3 : 2; }

    Rect get_tab_area(int index) const {
        const int width = (mode_tabs_area.w - 16) / get_mode_count();
        return {mode_tabs_area.x + 8 + index * width, mode_tabs_area.y, width, mode_tabs_area.h};
    }

    // Returns whether `controls` selected a mode.
    bool update_mode(const Controls& controls) {
        int index = (static_cast<int>(mode_) + controls.dx() + get_mode_count()) % get_mode_count();
        for (int tab = 0; tab < get_mode_count(); ++tab) {
            index = controls.is_click_in(get_tab_area(tab)) ? tab : index;
        }
        if (index != static_cast<int>(mode_)) {
            mode_ = static_cast<GameMode>(index);
            ui_.play_sound("move");
        }
        return controls.is_click_in(mode_tabs_area);
    }

    ScreenFactory make_game_screen(const Cartridge& cartridge) const {
        const Score* const best = find_best_score();
        return mode_ == GameMode::race && best != nullptr
                   ? make_race_screen(best->replay)
                   : make_play_screen(
                         {.cartridge = &cartridge, .is_daily = mode_ == GameMode::daily});
    }

    std::string get_help() const {
        if (!is_game_selected() || mode_ == GameMode::play) {
            return std::string{list_.get_selected_item().help};
        }
        if (mode_ == GameMode::daily) {
            return concat("Daily: one seed for everyone. Streak: ",
                          runs_.count_streak(get_shown_cartridge()));
        }
        if (find_best_score() != nullptr) {
            return "Race your best run, on the same seed.";
        }
        return get_shown_cartridge().is_ranked() ? "Race: set a score first."
                                                 : "This game has no scores to race.";
    }

    int find_last_choice_index() const {
        return static_cast<int>(
            find_name(config_.list_choice_ids(), settings_.get().last_choice).value_or(0));
    }

    // The selected game, or else the one last played.
    const Cartridge& get_shown_cartridge() const {
        const int index =
            is_game_selected() ? list_.get_selected_index() : find_last_choice_index();
        return config_.cartridges[index < get_game_count() ? index : 0];
    }

    std::vector<MenuItem> make_items(bool can_quit) {
        std::vector<MenuItem> items;
        const auto add_choice = [&](const auto& entry, ScreenFactory screen) {
            const auto remember = [this, &entry] {
                settings_.set(&Settings::last_choice, std::string{entry.id});
            };
            items.push_back({.label = std::string{entry.title},
                             .transition = open_screen(std::move(screen)),
                             .choose = remember,
                             .help = entry.hint});
        };
        for (const Cartridge& cartridge : config_.cartridges) {
            add_choice(cartridge, [this, &cartridge](Services& services) {
                return make_game_screen(cartridge)(services);
            });
        }
        if (get_game_count() == 1) {
            items.front().label = "Start";  // the title is the heading
        }
        for (const ExtraScreen& extra : config_.extra_screens) {
            add_choice(extra, extra.open);
        }
        if (has_ranked_game()) {
            items.push_back({.label = "Scores",
                             .transition = open_screen(make_scores_screen()),
                             .help = "The top five, to watch, race or share."});
        }
        items.push_back({.label = "Options",
                         .transition = open_screen(make_options_screen()),
                         .help = "Sound, screen and buttons."});
        if (can_quit) {
            items.push_back({.label = "Quit",
                             .transition = {ScreenTransition::Close::everything},
                             .help = "See you soon!"});
        }
        return items;
    }

    void draw_logo(Canvas& canvas) const {
        if (config_.draw_logo != nullptr) {
            config_.draw_logo(canvas, tick_count_);
        } else if (2 * text_width(config_.title) < screen_width - 2) {
            draw_heading(canvas, config_.title, 4, colour::yellow);
        } else {
            draw_heading(canvas, config_.title, 7, colour::yellow, 1);
        }
    }

    void draw_mode_tabs(Canvas& canvas) const {
        const int y = mode_tabs_area.y + 2;
        canvas.text("←", mode_tabs_area.x, y, colour::yellow);
        draw_right_aligned(canvas, "→", mode_tabs_area.x + mode_tabs_area.w, y, colour::yellow);
        for (int tab = 0; tab < get_mode_count(); ++tab) {
            const bool is_selected = tab == static_cast<int>(mode_);
            if (is_selected) {
                canvas.fill(get_tab_area(tab), colour::blue);
            }
            draw_centred(canvas, game_mode_labels[tab], y,
                         is_selected ? colour::white : colour::grey,
                         centre_of(get_tab_area(tab)).x);
        }
    }

    // An extra screen's own preview, or else the part of the demo around the player.
    void draw_preview(Canvas& canvas) const {
        draw_panel(canvas, shrunk(preview_area, -1));
        const int index = list_.get_selected_index() - get_game_count();
        if (index >= 0 && index < std::ssize(config_.extra_screens) &&
            config_.extra_screens[index].draw_preview != nullptr) {
            config_.extra_screens[index].draw_preview(canvas, preview_area, ui_.get_skin(),
                                                      tick_count_);
            return;
        }
        Canvas frame;
        demo_.get_renderer().run().draw(frame, ui_.get_skin());
        const Point player = demo_.get_renderer().get_player_centre();
        Rect area = preview_area;
        area.x = std::clamp(player.x - area.w / 2, 0, screen_width - area.w);
        // The bottom rows may be a game's status bar, whose text would be cut.
        const int bottom = std::clamp(player.y + 3, screen_height - 8, screen_height);
        area.y = std::clamp(player.y - area.h / 2, 0, bottom - area.h);
        canvas.copy(frame, area, corner_of(preview_area));
    }

    const Score* find_best_score() const {
        const ScoreTables& tables = runs_.get_tables();
        return mode_ == GameMode::daily
                   ? tables.find_daily_best(get_shown_cartridge(), runs_.get_today())
                   : tables.find_best(get_shown_cartridge(), settings_.get().hitbox);
    }

    std::string format_best_score() const {
        if (!is_game_selected() ||
            (mode_ != GameMode::daily && !get_shown_cartridge().is_ranked())) {
            return {};
        }
        if (const Score* const best = find_best_score()) {
            return concat(mode_ == GameMode::daily ? "Today " : "Best ", best->get_points());
        }
        return runs_.is_loaded() ? "No score yet" : "";
    }

    void draw_best_score(Canvas& canvas, int y) const {
        const Hitbox hitbox = settings_.get().hitbox;
        draw_right_aligned(canvas, format_hitbox_label(hitbox), preview_area.x + preview_area.w, y,
                           get_hitbox_colour(hitbox));
        const Score* const best = find_best_score();
        const std::string text = format_best_score();
        canvas.text(text, preview_area.x, y, best == nullptr ? colour::grey : colour::yellow);
        if (const auto medal = best == nullptr
                                   ? std::nullopt
                                   : find_medal(get_shown_cartridge(), best->get_points())) {
            draw_medal(canvas, *medal, {preview_area.x + text_width(text) + 3, y - 1});
        }
    }

    const ConsoleConfig& config_;
    Ui& ui_;
    SettingsStore& settings_;
    const RunStore& runs_;
    MenuList list_;
    Demo demo_;
    GameMode mode_ = GameMode::play;
    int tick_count_ = 0;
    int idle_ticks_ = 0;
};

}  // namespace

ScreenFactory make_menu_screen() {
    return [](Services& services) {
        return std::make_unique<MenuScreen>(services.config, services.ui, services.settings,
                                            services.runs, services.host.get_properties().can_quit);
    };
}

}  // namespace engine
