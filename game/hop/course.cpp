#include "game/hop/course.hpp"

#include <span>

#include "game/hop/bodies.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int candy_points = 10;
constexpr int lollipop_points = 50;

constexpr int screen_units_across = screen_columns * tile_units;
constexpr int level_bottom = level_rows * tile_units;

// The camera stays still while the boy is between these distances from the screen's left edge.
// Both are left of the middle, because the danger is ahead of him.
constexpr int least_room_behind = 6 * tile_units;
constexpr int most_room_behind = 7 * tile_units;

// Those in the columns that the area overlaps. The squares must be in order of column.
std::span<const Square> in_columns_of(Rect area, std::span<const Square> squares) {
    const auto first_from = [squares](int x) {
        return std::ranges::lower_bound(squares, x, {},
                                        [](Square square) { return box_of(square).x; });
    };
    return {first_from(area.x - tile_units + 1), first_from(area.x + area.w)};
}

Rect area_of(Patrol patrol) {
    const Rect first = box_of(patrol.first);
    const Rect last = box_of(patrol.last);
    return {first.x, first.y, last.x + last.w - first.x, last.y + last.h - first.y};
}

}  // namespace

Course::Course(const Level& level) : level_{&level}, boy_{Boy::standing_in(level.start)} {
    follow_boy();
}

template <class Visit>
void Course::for_each_hazard(Rect area, Visit visit) const {
    for (const Square square : in_columns_of(area, level_->spikes)) {
        visit(spikes_body(square, level_->at(square)));
    }
    for (const Patrol& patrol : level_->patrols) {
        if (is_hit(area_of(patrol), area)) {
            visit(ghost_body(patrol, level_->ghost_pace, clock_));
        }
    }
}

void Course::move(Input input, Context& context) {
    ++clock_;
    const Rect before = boy_.box();
    const Boy::Step step = boy_.update(input, *level_);
    if (step.jumped) {
        context.emit({EventKind::jump, before});
    }
    if (step.landed) {
        context.emit({EventKind::land, boy_.box()});
    }
    follow_boy();
}

void Course::eat_sweets(Context& context) {
    const Rect boy = boy_.box();
    for (const Square square : in_columns_of(boy, level_->sweets)) {
        if (!eaten_[index_of(square)] && is_hit(boy, box_of(square))) {
            const bool big = level_->at(square) == Tile::lollipop;
            eaten_.set(index_of(square));
            context.add_score(big ? lollipop_points : candy_points);

            // A number over every candy would hide the boy as he jumps through a string of them.
            context.emit(
                {EventKind::collect, box_of(square), big ? lollipop_points : 0, big ? 1 : 0});
        }
    }
}

bool Course::report_hit(Context& context) const {
    // Judged as his feet leave the screen, so that the rest of him is still there to be seen.
    if (boy_.motion().y > level_bottom) {
        context.report_hit({.player = boy_body(boy_, finished_), .cause = "a pit"});
        return true;
    }
    bool found = false;
    for_each_hazard(boy_.box(), [&](const Body& hazard) {
        found = found || context.check_hit(boy_body(boy_, finished_), hazard);
    });
    return found;
}

// At any height, so that a good jump never costs the player a checkpoint.
void Course::pass_checkpoints(Context& context) {
    if (checkpoints_passed_ < level_->checkpoints.size()) {
        const Rect next = box_of(level_->checkpoints[checkpoints_passed_]);
        if (boy_.motion().x >= next.x) {
            ++checkpoints_passed_;
            context.emit({EventKind::pass, next});
        }
    }
}

bool Course::try_to_finish() {
    finished_ = is_hit(boy_.box(), goal_body(level_->goal, clock_).box);
    if (finished_) {
        boy_.halt();
    }
    return finished_;
}

void Course::respawn() {
    boy_ = Boy::standing_in(
        checkpoints_passed_ == 0 ? level_->start : level_->checkpoints[checkpoints_passed_ - 1]);
    follow_boy();
}

void Course::list_bodies(std::vector<Body>& bodies) const {
    const Rect screen{camera_x_, 0, screen_units_across, level_bottom};
    const auto add = [&bodies, screen](const Body& body) {
        if (is_hit(body.box, screen)) {
            bodies.push_back(body);
        }
    };
    bodies.push_back(boy_body(boy_, finished_));
    for_each_hazard(screen, add);
    for (const Square square : in_columns_of(screen, level_->sweets)) {
        if (!eaten_[index_of(square)]) {
            add(sweet_body(square, level_->at(square), clock_));
        }
    }
    add(goal_body(level_->goal, clock_));
}

View Course::view() const {
    return {.camera = {camera_x_, 0}, .pixels = tile_pixels, .units = tile_units};
}

void Course::follow_boy() {
    const int x = boy_.box().x;
    camera_x_ = std::clamp(camera_x_, x - most_room_behind, x - least_room_behind);
    camera_x_ = std::clamp(camera_x_, 0, level_->columns * tile_units - screen_units_across);
}

}  // namespace game::hop
