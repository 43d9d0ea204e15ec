#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/console/render/effects.hpp"
#include "engine/console/render/hitbox_tally.hpp"
#include "engine/replay/input_log.hpp"
#include "engine/replay/run.hpp"

namespace engine {

// The player's choices about the picture. None of them reaches the rules.
struct RenderOptions {
    bool boxes = false;
    bool shake = true;
    bool flashing = true;
};

// A hit, with what is needed to show it again.
struct HitRecord {
    Hit hit;
    Hitbox hitbox;
    View view;
    int tick;
};

// A Run with its HUD and effects. The window, the viewer, screenshots and GIFs all draw a
// RunRenderer, so they show the same picture. Like a Run, it can be copied.
class RunRenderer {
public:
    static constexpr int hit_marker_ms = 500;

    // `skin` must outlive the renderer.
    explicit RunRenderer(const Setup& setup, const Skin& skin = get_default_skin());

    void step(Buttons held);

    // Advances the effects by one tick, without stepping the game.
    void idle();

    // Shows the boxes for a moment, as a switch in mid-run does.
    void announce_hitbox() { switched_at_ = clock_; }
    void mark_unranked() { unranked_ = true; }

    void draw(Canvas& canvas, RenderOptions options = {}) const;

    // Draws the player and the hazards again, in front of whatever has been drawn over them.
    void reveal_bodies(Canvas& canvas) const;

    // The first of the candidates that covers the least: the player counts most, then hazards,
    // then prizes.
    Rect find_clear_area(std::span<const Rect> candidates) const;

    const Run& run() const { return run_; }
    const std::optional<HitRecord>& last_hit() const { return last_hit_; }
    bool is_unranked() const { return unranked_ || run_.has_switched_hitbox(); }
    bool is_marking_hit() const { return is_within(hit_at_, hit_marker_ms); }
    int get_escape_count() const { return tally_.get_escape_count(); }

    // On the canvas, so that a panel can keep out of the way.
    Point get_player_centre() const;

private:
    Scene get_scene() const { return {skin_, run_.game().view()}; }
    int age_ms(int stamp) const;
    bool is_within(std::optional<int> stamp, int ms) const { return stamp && age_ms(*stamp) < ms; }
    Rect choose_magnifier_area() const;
    void draw_hit_bodies(Canvas& canvas) const;
    void restore_bodies(Canvas& canvas, const Canvas& game_frame,
                        std::span<const Body> bodies) const;
    void shake(Canvas& canvas) const;

    Run run_;
    const Skin* skin_;
    int clock_ = 0;  // ticks, idle ones included
    std::vector<Effect> effects_;
    HitboxTally tally_;
    std::optional<HitRecord> last_hit_;
    Rect magnifier_area_{};
    std::optional<int> hit_at_;
    std::optional<int> switched_at_;
    bool unranked_ = false;
};

// Steps `renderer` through `input` until `tick`, the end of the input or the end of the game.
void advance_to_tick(RunRenderer& renderer, const InputLog& input, int tick);

// Copies the pixels of `body` from `game_frame`, so that it is in front of any overlay on `canvas`.
void restore_body(Canvas& canvas, const Canvas& game_frame, const Scene& scene, const Body& body);

}  // namespace engine
