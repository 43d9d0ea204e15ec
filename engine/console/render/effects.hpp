// Sparks, rings and labels. Each is drawn from its cause and its age alone, so there are no
// particles to move, and a rewound run looks exactly as it did before.
#pragma once

#include <variant>
#include <vector>

#include "engine/console/render/hitbox_tally.hpp"
#include "engine/core/events.hpp"

namespace engine {

inline constexpr int longest_effect_ms = 1200;
inline constexpr Colour phantom_colour = colour::orange;

struct Effect {
    std::variant<Event, Callout> cause;
    int start_tick;  // on the renderer's clock; it also seeds the sparks
};

// Draws the effects of one frame. No label overprints another.
class EffectPainter {
public:
    EffectPainter(Canvas& canvas, View view, bool flashing)
        : canvas_{canvas}, view_{view}, flashing_{flashing} {}

    // Later labels avoid this area of the canvas.
    void keep_clear(Rect area) { occupied_areas_.push_back(area); }

    void draw(const Effect& effect, int age_ms);

private:
    struct Burst {
        int count;
        int reach;  // in pixels
        int duration_ms;
        std::array<Colour, 3> colours;
    };

    void draw_cause(const Event& event);
    void draw_cause(const Callout& callout);

    // From 0 to `distance`: fast at first, then settling.
    int ease(int distance, int duration_ms) const;
    void draw_burst(const Burst& burst);
    void draw_ring(int start_radius, int end_radius, int duration_ms, Colour colour);
    void draw_dust(int y);
    void draw_label(std::string_view text, Colour colour, int duration_ms, int zoom = 1);

    Canvas& canvas_;
    View view_;
    bool flashing_;
    std::vector<Rect> occupied_areas_;

    // Of the effect that is being drawn.
    Point centre_{};
    int age_ms_ = 0;
    int salt_ = 0;
};

}  // namespace engine
