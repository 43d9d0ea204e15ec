#pragma once

#include "engine/console/render/run_renderer.hpp"
#include "engine/replay/replay.hpp"

namespace engine {

// "Ahead by 3", "Behind by 3" or "Tied"
std::string format_race_lead(int lead);

// "Race won!", "Race lost" or "Race tied"
std::string_view get_race_verdict(int lead);

// A recorded run that advances in step with the player's, in a world of its own.
class Rival {
public:
    explicit Rival(std::shared_ptr<const Replay> replay);

    // Does nothing after the rival's last tick.
    void advance_to(int tick);

    int get_final_score() const { return final_run_.status().score; }
    int get_last_tick() const { return final_run_.tick(); }

    // Draws the score difference, and the rival's player as a half-transparent figure or, outside
    // the view, as an arrow. All of it stays behind the bodies of `renderer`.
    void draw(Canvas& canvas, const RunRenderer& renderer, const Skin& skin) const;

private:
    void draw_figure(Canvas& canvas, const Scene& scene) const;
    bool is_visible_from(const Run& run) const;

    std::shared_ptr<const Replay> replay_;
    Run run_;
    Run final_run_;
};

}  // namespace engine
