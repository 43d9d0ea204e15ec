#include "engine/console/render/hud.hpp"

#include "engine/console/render/effects.hpp"
#include "engine/core/font.hpp"
#include "engine/core/text.hpp"

namespace engine {

namespace {

constexpr int text_y = 2;
constexpr int hud_margin = 2;
constexpr int hud_gap = 5;
constexpr int score_field_width = 41;  // so that the hearts do not move as the score grows
constexpr int max_heart_count = 5;
constexpr int fade_distance = 1;

class HudLine {
public:
    HudLine(Canvas& canvas, std::vector<Rect> kept_clear)
        : canvas_{canvas}, kept_clear_{std::move(kept_clear)} {}

    // Returns where the next part may start.
    int write(std::string_view text, int x, Colour colour) {
        const Rect area{x, text_y, text_width(text), glyph_height};
        const auto is_near = [area](Rect box) { return is_hit(shrunk(area, -fade_distance), box); };
        if (std::ranges::any_of(kept_clear_, is_near)) {
            write_faded(text, area);
        } else {
            canvas_.text(text, x, text_y + 1, colour::black);
            canvas_.text(text, x, text_y, colour);
        }
        return x + area.w + hud_gap;
    }

private:
    // Dimmed, and behind the boxes in kept_clear_.
    void write_faded(std::string_view text, Rect area) {
        Canvas before{screen_width, area.y + area.h};
        before.copy(canvas_, before.bounds(), {0, 0});
        canvas_.text(text, area.x, area.y, colour::blue);
        for (const Rect box : kept_clear_) {
            canvas_.copy(before, box, corner_of(box));
        }
    }

    Canvas& canvas_;
    std::vector<Rect> kept_clear_;
};

}  // namespace

std::string format_hitbox_label(Hitbox hitbox) {
    return concat(hitbox == Hitbox::full ? "□ " : "▪ ", name_of(hitbox));
}

Colour get_hitbox_colour(Hitbox hitbox) {
    return hitbox == Hitbox::full ? colour::yellow : colour::mint;
}

void draw_hud(Canvas& canvas, const Run& run, std::span<const Body> bodies, HudState state) {
    std::vector<Rect> kept_clear;
    for (const Body& body : bodies) {
        // A prize that is only sliding in from above would make the HUD flicker.
        const Rect box = run.game().view().to_canvas(body.box);
        if (body.role == Role::player || (body.role == Role::prize && box.y >= 0)) {
            kept_clear.push_back(box);
        }
    }
    HudLine line{canvas, std::move(kept_clear)};
    const Status& status = run.status();

    int x = line.write(concat("Score ", status.score), hud_margin, colour::white);
    x = std::max(x, hud_margin + score_field_width);
    if (run.cartridge().is_ranked()) {
        std::string hearts;
        for (int i = 0; i < std::min(status.lives, max_heart_count); ++i) {
            hearts += "♥";
        }
        x = line.write(status.lives > max_heart_count ? concat("♥×", status.lives) : hearts, x,
                       colour::red);
    } else {
        x = line.write(concat("Phantoms ", state.phantom_count), x,
                       state.phantom_count > 0 ? phantom_colour : Colour{colour::grey});
    }
    if (status.level > 0) {
        line.write(concat('L', status.level), x, colour::sky);
    }

    const std::string hitbox = format_hitbox_label(run.hitbox());
    const int hitbox_x = screen_width - hud_margin - text_width(hitbox);
    if (state.just_switched) {
        canvas.fill(Rect{hitbox_x - hud_margin, 0, screen_width, hud_height - 1},
                    get_hitbox_colour(run.hitbox()));
        canvas.text(hitbox, hitbox_x, text_y, colour::black);
    } else {
        line.write(hitbox, hitbox_x, get_hitbox_colour(run.hitbox()));
    }
    if (state.unranked && run.cartridge().is_ranked()) {
        line.write("unranked", hitbox_x - hud_gap - text_width("unranked"), colour::pink);
    }
}

}  // namespace engine
