#include "engine/console/render/effects.hpp"

#include "engine/console/render/hud.hpp"
#include "engine/core/fixed.hpp"
#include "engine/core/scatter.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int flash_ms = 70;
constexpr int points_label_ms = 800;

}  // namespace

void EffectPainter::draw(const Effect& effect, int age_ms) {
    age_ms_ = age_ms;
    salt_ = effect.start_tick;
    std::visit(
        [this](const auto& cause) {
            centre_ = centre_of(view_.to_canvas(cause.where));
            draw_cause(cause);
        },
        effect.cause);
}

void EffectPainter::draw_cause(const Event& event) {
    switch (event.kind) {
        case EventKind::appear: draw_ring(22, 6, 450, colour::yellow); break;
        case EventKind::warning: draw_ring(6, 26, 400, colour::red); break;
        case EventKind::collect:
            draw_burst({9, 10, 380, {colour::pink, colour::yellow, colour::white}});
            break;
        case EventKind::graze:
            draw_ring(6, 15, 300, colour::white);
            draw_burst({6, 12, 300, {colour::sky, colour::white, colour::sky}});
            draw_label("graze!", colour::sky, 600);
            break;
        case EventKind::pop:
            if (flashing_ && age_ms_ < flash_ms) {
                canvas_.fill(Circle{centre_.x, centre_.y, 6 + event.chain}, colour::white);
            }
            draw_ring(5, 12 + 4 * event.chain, 350, colour::yellow);
            draw_burst({10 + 4 * event.chain,
                        12 + 5 * event.chain,
                        600,
                        {colour::white, colour::yellow, colour::orange}});
            break;
        case EventKind::jump:
        case EventKind::land: {
            const Rect box = view_.to_canvas(event.where);
            draw_dust(box.y + box.h - 1);
            break;
        }
        case EventKind::level_up:
            centre_ = {screen_middle, 4};
            draw_label("Level up!", colour::mint, longest_effect_ms);
            break;
        case EventKind::pass: break;
    }
    if (event.points > 0) {
        draw_label(concat('+', event.points), event.chain > 0 ? colour::yellow : colour::white,
                   points_label_ms, event.chain > 1 ? 2 : 1);
    }
}

void EffectPainter::draw_cause(const Callout& callout) {
    switch (callout.kind) {
        case Callout::Kind::escape: draw_label("spared!", colour::mint, points_label_ms); break;
        case Callout::Kind::phantom_hit:
            draw_label("phantom hit!", phantom_colour, longest_effect_ms);
            break;
        case Callout::Kind::phantom_pickup:
            draw_label("phantom: no touch", phantom_colour, longest_effect_ms);
            break;
    }
}

int EffectPainter::ease(int distance, int duration_ms) const {
    const std::int64_t left_ms = duration_ms - age_ms_;
    return distance - static_cast<int>(distance * left_ms * left_ms / duration_ms / duration_ms);
}

void EffectPainter::draw_burst(const Burst& burst) {
    for (int i = 0; i < burst.count && age_ms_ < burst.duration_ms; ++i) {
        const int degrees = (360 * i + scatter(i, salt_, 240)) / burst.count;
        const int reach = burst.reach * (60 + scatter(i, salt_ + 1, 40)) / 100;
        const int size = age_ms_ < burst.duration_ms / 2 && i % 2 == 0 ? 2 : 1;
        const Vector offset = make_vector(degrees, 3 + ease(reach, burst.duration_ms));
        canvas_.fill(moved(make_rect(offset, size, size), centre_),
                     burst.colours[i % burst.colours.size()]);
    }
}

void EffectPainter::draw_ring(int start_radius, int end_radius, int duration_ms, Colour colour) {
    if (age_ms_ < duration_ms) {
        const int radius = start_radius + ease(end_radius - start_radius, duration_ms);
        canvas_.outline(Circle{centre_.x, centre_.y, radius}, colour);
    }
}

void EffectPainter::draw_dust(int y) {
    constexpr int duration_ms = 200;
    if (age_ms_ < duration_ms) {
        const int spread = 3 + ease(4, duration_ms);
        canvas_.fill(Rect{centre_.x - spread - 1, y, 2, 1}, colour::white);
        canvas_.fill(Rect{centre_.x + spread - 1, y, 2, 1}, colour::white);
    }
}

// It floats upward, or downward if the HUD is in the way. If that area is occupied it takes the
// nearest free one, trying the direction of its drift first.
void EffectPainter::draw_label(std::string_view text, Colour colour, int duration_ms, int zoom) {
    if (age_ms_ >= duration_ms) {
        return;
    }
    constexpr int gap = 6;
    const int width = text_width(text) * zoom;
    const int height = glyph_height * zoom;
    const int drift = gap + ease(gap, duration_ms);
    const bool rises = centre_.y - 2 * gap - height >= hud_height;
    const Rect preferred{std::max(std::min(centre_.x - width / 2, screen_width - width - 1), 1),
                         std::clamp(rises ? centre_.y - drift - height : centre_.y + drift,
                                    hud_height, screen_height - height),
                         width, height};
    Rect area = preferred;
    for (int attempt = 0; attempt < 2 * screen_height; ++attempt) {
        const bool is_upward = rises == (attempt % 2 == 1);
        const Rect shifted = moved(preferred, {0, (attempt + 1) / 2 * (is_upward ? -1 : 1)});
        const auto overlaps = [shifted](Rect other) { return is_hit(shrunk(shifted, -1), other); };
        if (shifted.y >= hud_height && shifted.y + height <= screen_height &&
            std::ranges::none_of(occupied_areas_, overlaps)) {
            area = shifted;
            break;
        }
    }
    draw_outlined(canvas_, text, corner_of(area), colour, zoom);
    keep_clear(area);
}

}  // namespace engine
