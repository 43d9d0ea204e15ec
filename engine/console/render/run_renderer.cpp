#include "engine/console/render/run_renderer.hpp"

#include "engine/console/render/boxes.hpp"
#include "engine/console/render/close_up.hpp"
#include "engine/console/render/hud.hpp"
#include "engine/core/scatter.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr int switch_notice_ms = 900;
constexpr int shake_ms = 200;
constexpr int blink_ms = 170;
constexpr int magnifier_size = 48;

// Of several hits on one tick, the one that the other hitbox would not have spared explains most.
const Hit& find_worst_hit(const std::vector<Hit>& hits, Hitbox hitbox) {
    const auto found = std::ranges::find_if(
        hits, [hitbox](const Hit& hit) { return hit.happens_under(other_than(hitbox)); });
    return found == hits.end() ? hits.front() : *found;
}

bool is_graze(const Effect& effect) {
    const Event* const event = std::get_if<Event>(&effect.cause);
    return event != nullptr && event->kind == EventKind::graze;
}

bool is_kept_in_front(const Body& body) {
    return body.role == Role::player || body.role == Role::hazard;
}

Circle get_marker_ring(Rect player) {
    constexpr int margin = 9;
    const Point centre = centre_of(player);
    return {centre.x, centre.y, std::max(player.w, player.h) / 2 + margin};
}

}  // namespace

void restore_body(Canvas& canvas, const Canvas& game_frame, const Scene& scene, const Body& body) {
    for_each_pixel(overlap_of(scene.get_area(body), whole_screen), [&](Point at) {
        if (canvas.at(at.x, at.y) != game_frame.at(at.x, at.y) && scene.covers(body, at)) {
            canvas.pixel(at.x, at.y, game_frame.at(at.x, at.y));
        }
    });
}

RunRenderer::RunRenderer(const Setup& setup, const Skin& skin) : run_{setup}, skin_{&skin} {}

void RunRenderer::step(Buttons held) {
    if (run_.is_over()) {
        return;
    }
    const Hitbox previous_hitbox = run_.hitbox();
    run_.step(held);
    idle();

    if (run_.hitbox() != previous_hitbox) {
        announce_hitbox();
    }
    for (const Event& event : run_.events().happenings) {
        effects_.push_back({event, clock_});
    }
    // A game that rewards the near miss as a graze has given it a label already.
    if (const std::optional<Callout> callout = tally_.update(run_, get_scene());
        callout &&
        (callout->kind != Callout::Kind::escape || std::ranges::none_of(effects_, is_graze))) {
        effects_.push_back({*callout, clock_});
    }
    if (!run_.events().hits.empty()) {
        last_hit_ = {find_worst_hit(run_.events().hits, run_.hitbox()), run_.hitbox(),
                     run_.game().view(), run_.tick()};
        hit_at_ = clock_;
        magnifier_area_ = choose_magnifier_area();
    }
}

void RunRenderer::idle() {
    ++clock_;
    while (!effects_.empty() && age_ms(effects_.front().start_tick) >= longest_effect_ms) {
        effects_.erase(effects_.begin());
    }
}

void RunRenderer::draw(Canvas& canvas, RenderOptions options) const {
    const Scene scene = get_scene();
    const std::vector<Body> bodies = run_.bodies();
    const bool just_switched = is_within(switched_at_, switch_notice_ms);
    const bool shows_hit = is_marking_hit() || (last_hit_ && run_.status().phase == Phase::lost);
    const bool shows_magnifier = shows_hit && last_hit_->hit.hazard;

    run_.draw(canvas, *skin_);
    const Canvas game_frame = canvas;
    if (shows_hit) {
        const bool lit =
            options.flashing && is_marking_hit() && age_ms(*hit_at_) / blink_ms % 2 == 1;
        canvas.outline(get_marker_ring(scene.view.to_canvas(last_hit_->hit.player.box)),
                       lit ? colour::red : colour::white);
    }
    EffectPainter painter{canvas, scene.view, options.flashing};
    if (shows_magnifier) {
        painter.keep_clear(magnifier_area_);
    }
    for (const Body& body : bodies) {
        if (is_kept_in_front(body)) {
            painter.keep_clear(scene.get_area(body));
        }
    }
    for (const Effect& effect : effects_) {
        painter.draw(effect, age_ms(effect.start_tick));
    }
    if (shows_magnifier) {
        // The boxes are a few pixels wide, so a magnifier beside the ring shows them large.
        draw_panel(canvas, magnifier_area_, colour::white);
        CloseUp{last_hit_->hit.bodies(), last_hit_->view, *skin_}.draw_shapes(
            canvas, shrunk(magnifier_area_, 1), last_hit_->hitbox);
    }
    draw_hud(canvas, run_, bodies, {is_unranked(), just_switched, tally_.get_phantom_count()});
    if (tally_.is_escaping()) {
        draw_spared_box(canvas, scene, bodies.front());
    }
    restore_bodies(canvas, game_frame, bodies);

    if (options.boxes || just_switched) {
        dim_bodies(canvas, scene, bodies);
        draw_boxes(canvas, scene, bodies, run_.hitbox());
    }
    if (shows_hit && last_hit_->tick == run_.tick()) {
        draw_hit_bodies(canvas);
    }
    if (options.shake && is_within(hit_at_, shake_ms)) {
        shake(canvas);
    }
}

void RunRenderer::reveal_bodies(Canvas& canvas) const {
    Canvas game_frame;
    run_.draw(game_frame, *skin_);
    restore_bodies(canvas, game_frame, run_.bodies());
}

void RunRenderer::restore_bodies(Canvas& canvas, const Canvas& game_frame,
                                 std::span<const Body> bodies) const {
    const Scene scene = get_scene();
    for (const Body& body : bodies) {
        if (is_kept_in_front(body)) {
            restore_body(canvas, game_frame, scene, body);
        }
    }
}

Rect RunRenderer::find_clear_area(std::span<const Rect> candidates) const {
    constexpr std::array role_weights{10'000, 1, 100, 0};  // in the order of Role
    const Scene scene = get_scene();
    const std::vector<Body> bodies = run_.bodies();
    return std::ranges::min(candidates, {}, [&](Rect area) {
        int cost = 0;
        for (const Body& body : bodies) {
            if (is_hit(area, scene.get_area(body))) {
                cost += role_weights[static_cast<std::size_t>(body.role)];
            }
        }
        return cost;
    });
}

Point RunRenderer::get_player_centre() const {
    const std::vector<Body> bodies = run_.bodies();
    return centre_of(bodies.empty() ? whole_screen
                                    : run_.game().view().to_canvas(bodies.front().box));
}

int RunRenderer::age_ms(int stamp) const {
    return static_cast<int>((clock_ - stamp) * 1000LL / run_.cartridge().ticks_per_second);
}

// In the player's half of the screen, because the game-over panel takes the other half.
Rect RunRenderer::choose_magnifier_area() const {
    const Circle ring = get_marker_ring(last_hit_->view.to_canvas(last_hit_->hit.player.box));
    const bool is_high = ring.y < screen_height / 2;
    const int y = std::clamp(ring.y - magnifier_size / 2, is_high ? hud_height : screen_height / 2,
                             (is_high ? screen_height / 2 : screen_height) - magnifier_size);
    const auto at = [y](int x) {
        return Rect{std::clamp(x, 0, screen_width - magnifier_size), y, magnifier_size,
                    magnifier_size};
    };
    const Rect left = at(ring.x - ring.r - magnifier_size);
    const Rect right = at(ring.x + ring.r);
    return find_clear_area(ring.x < screen_middle ? std::array{right, at(screen_width), left}
                                                  : std::array{left, at(0), right});
}

// The rules may have removed the hazard already.
void RunRenderer::draw_hit_bodies(Canvas& canvas) const {
    const Scene scene = get_scene();
    const std::vector<Body> bodies = last_hit_->hit.bodies();
    scene.draw(canvas, bodies.back());
    scene.draw(canvas, bodies.front());
    // The choice of hitbox has no effect on a floor or a pit.
    draw_boxes(canvas, scene, bodies, last_hit_->hit.hazard ? last_hit_->hitbox : Hitbox::full);
}

// The tick of the hit itself stays still, so that a picture of it is true to the pixel.
void RunRenderer::shake(Canvas& canvas) const {
    if (clock_ != hit_at_) {
        const Canvas still = canvas;
        canvas.clip({0, hud_height, screen_width, screen_height});
        canvas.copy(still, whole_screen, {clock_ % 2 == 0 ? 1 : -1, scatter(clock_, 0, 2) - 1});
        canvas.unclip();
    }
}

void advance_to_tick(RunRenderer& renderer, const InputLog& input, int tick) {
    input.for_each_tick(renderer.run().tick(), tick, [&](Buttons held) {
        renderer.step(held);
        return !renderer.run().is_over();
    });
}

}  // namespace engine
