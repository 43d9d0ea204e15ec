#include "engine/console/rival.hpp"

#include "engine/console/render/hud.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

// `point` is outside the screen.
std::string_view get_arrow_toward(Point point) {
    if (point.x < 0 || point.x >= screen_width) {
        return point.x < 0 ? "←" : "→";
    }
    return point.y < 0 ? "↑" : "↓";
}

}  // namespace

std::string format_race_lead(int lead) {
    return lead == 0 ? "Tied" : concat(lead > 0 ? "Ahead by " : "Behind by ", std::abs(lead));
}

std::string_view get_race_verdict(int lead) {
    if (lead == 0) {
        return "Race tied";
    }
    return lead > 0 ? "Race won!" : "Race lost";
}

Rival::Rival(std::shared_ptr<const Replay> replay)
    : replay_{std::move(replay)}, run_{replay_->setup}, final_run_{play_back(*replay_)} {}

void Rival::advance_to(int tick) {
    advance_to_tick(run_, replay_->input, tick);
}

void Rival::draw(Canvas& canvas, const RunRenderer& renderer, const Skin& skin) const {
    const Scene scene{&skin, renderer.run().game().view()};  // the player's camera
    const Canvas game_frame = canvas;
    if (is_visible_from(renderer.run())) {
        draw_figure(canvas, scene);
    }
    const int lead = renderer.run().status().score - run_.status().score;
    draw_outlined(canvas, format_race_lead(lead), {2, hud_height + 1},
                  lead < 0 ? colour::pink : colour::mint);

    // The player, the hazards and the prizes stay in front.
    for (const Body& body : renderer.run().bodies()) {
        if (body.role != Role::solid) {
            restore_body(canvas, game_frame, scene, body);
        }
    }
}

void Rival::draw_figure(Canvas& canvas, const Scene& scene) const {
    const std::vector<Body> rival_bodies = run_.bodies();
    const auto figure = std::ranges::find(rival_bodies, Role::player, &Body::role);
    if (figure == rival_bodies.end()) {
        return;
    }
    const Rect area = scene.get_area(*figure);
    if (!is_hit(area, whole_screen)) {
        const Point centre = centre_of(area);
        draw_outlined(canvas, get_arrow_toward(centre),
                      {std::clamp(centre.x - 2, 2, screen_width - 7),
                       std::clamp(centre.y - 2, 2 * hud_height, screen_height - 7)},
                      colour::white);
        return;
    }
    for_each_pixel(overlap_of(area, {0, hud_height, screen_width, screen_height}), [&](Point at) {
        // The checkerboard moves with the figure, so it does not flicker.
        if ((at.x - area.x + at.y - area.y) % 2 == 0 && scene.covers(*figure, at)) {
            canvas.pixel(at.x, at.y, scene.get_colour(*figure, at));
        }
    });
}

// In a game that scrolls or has solids, each level is a different map.
bool Rival::is_visible_from(const Run& run) const {
    const auto has_map = [](const Run& either) {
        return either.game().view().camera != Point{} ||
               std::ranges::contains(either.bodies(), Role::solid, &Body::role);
    };
    return run_.tick() == run.tick() &&
           (run_.status().level == run.status().level || (!has_map(run) && !has_map(run_)));
}

}  // namespace engine
