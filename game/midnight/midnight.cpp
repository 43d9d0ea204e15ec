// The rules that join the parts: collecting, delivering, being hit, and the passing of the hours.
#include "game/midnight/midnight.hpp"

#include "game/midnight/bodies.hpp"
#include "game/midnight/render.hpp"
#include "game/midnight/spawner.hpp"

namespace game::midnight {

using namespace engine;

namespace {

constexpr std::array<ResourceName, street_count> street_tunes{"tunes/street1", "tunes/street2",
                                                              "tunes/street3", "tunes/street4",
                                                              "tunes/street5", "tunes/street6"};

void begin_stage(World& world, Stage stage) {
    world.stage = stage;
    world.stage_ticks = 0;
    world.hazards.clear();
}

void light_another_porch(World& world, Random& random) {
    world.lit_porch_index =
        (world.lit_porch_index + random.between(1, porch_count - 1)) % porch_count;
}

void enter_street(World& world, int index, Context& context) {
    world.street = generate_street(index, context.random);
    light_another_porch(world, context.random);
    world.candies = {};
    for (Rect& candy : world.candies) {
        candy = place_candy(world.street, world.boy.get_box(), world.candies, context.random);
    }
    world.boy.duck_meter = max_duck_meter;
    world.boy.has_ducked = false;
    world.is_extra_life_spent = false;
    context.status.level = index + 1;
    context.play_tune(street_tunes[index]);
}

SackTransfer empty_sack(World& world) {
    const SackTransfer transfer{.origin = world.boy.centre,
                                .porch_index = world.lit_porch_index,
                                .candy_count = world.boy.candy_count,
                                .points = world.get_sack_points(),
                                .tick = world.tick};
    world.boy.candy_count = 0;
    return transfer;
}

void collect_candies(World& world, Context& context) {
    Boy& boy = world.boy;
    for (Rect& candy : world.candies) {
        if (!is_hit(boy.get_box(), candy) ||
            !context.check_hit(make_boy_body(world), make_candy_body(candy))) {
            continue;
        }
        const int tier_index = get_tier_index(++boy.candy_count);
        context.events.pickups.push_back({make_boy_body(world), make_candy_body(candy)});
        context.emit({.kind = EventKind::collect, .where = candy, .chain = tier_index + 1});
        if (boy.candy_count == sack_tiers[tier_index].candy_count) {
            world.last_growth_tick = world.tick;
            context.play_sound("sounds/grow");
        }
        candy = place_candy(world.street, boy.get_standing_box(), world.candies, context.random);
    }
}

void visit_porch(World& world, Context& context) {
    if (world.boy.candy_count > 0) {
        world.last_delivery = empty_sack(world);
        world.delivered_candy_count += world.last_delivery.candy_count;
        context.add_score(world.last_delivery.points);
        context.play_sound("sounds/doorbell");
        if (get_tier_index(world.last_delivery.candy_count) >= 2) {
            context.play_sound("sounds/jackpot");
        }
        if (world.is_extra_life_offered &&
            world.last_delivery.candy_count >= extra_life_candy_count) {
            ++context.status.lives;
            world.is_extra_life_spent = true;
            world.last_delivery.has_restored_life = true;
            context.play_sound("sounds/extra_life");
        }
        if (!world.is_overtime()) {
            light_another_porch(world, context.random);
        }
    }
    if (world.is_overtime()) {
        begin_stage(world, Stage::interlude);
        context.play_sound("sounds/interlude");
    }
}

void graze_hazard(World& world, Hazard& hazard, Context& context) {
    constexpr int min_event_interval_ticks = 18;  // or a flock would stack several labels
    Boy& boy = world.boy;
    if (boy.duck_meter < max_duck_meter &&
        world.tick - world.last_graze_event_tick >= min_event_interval_ticks) {
        world.last_graze_event_tick = world.tick;
        context.emit({.kind = EventKind::graze, .where = boy.get_box()});
    }
    boy.duck_meter = std::min(boy.duck_meter + graze_refill, max_duck_meter);
    hazard.graze_cooldown = graze_cooldown_ticks;
}

void touch_hazards(World& world, Context& context) {
    const Rect graze_box = world.boy.get_graze_box();
    for (Hazard& hazard : world.hazards) {
        if (!hazard.is_active() || !is_hit(graze_box, hazard.get_box())) {
            continue;
        }
        const Body body = make_hazard_body(world, hazard);
        if (context.check_hit(make_boy_body(world), body)) {
            world.last_spill = empty_sack(world);
            world.boy.invulnerable_ticks_left = invulnerable_ticks;
            context.lose_life();
            context.play_sound("sounds/spill");
            return;
        }
        if (hazard.graze_cooldown == 0 && is_hit(graze_box, body.get_shape(Hitbox::full))) {
            graze_hazard(world, hazard, context);
        }
    }
}

void move_hazards(World& world, Context& context) {
    const Fixed overtime_ticks = std::max(world.stage_ticks - hour_ticks, 0);
    const Fixed ghost_speed = world.street.get_rules().ghost_speed *
                              (1 + Fixed{world.boy.candy_count} / speed_doubling_candy_count +
                               overtime_ticks / speed_doubling_overtime_ticks);
    for (Hazard& hazard : world.hazards) {
        hazard.avoid(world.hazards);
        const DasherState previous_state = hazard.get_dasher_state();
        hazard.update(world.boy, ghost_speed);
        if (hazard.kind == HazardKind::dasher && previous_state == DasherState::chasing &&
            hazard.get_dasher_state() == DasherState::aiming) {
            context.play_sound("sounds/dash");
        }
    }
    spawn_hazards(world, context);
    std::erase_if(world.hazards, [](const Hazard& hazard) { return hazard.has_left_field(); });
}

void update_street(World& world, Context& context) {
    const bool was_ducking = world.boy.is_ducking;
    world.boy.update(context.input, world.street);
    if (world.boy.is_ducking && !was_ducking) {
        context.play_sound("sounds/duck");
    }
    if (world.stage_ticks == hour_ticks - countdown_ticks) {
        context.play_sound("sounds/countdown");
    } else if (world.stage_ticks == hour_ticks) {
        context.play_sound("sounds/bell");
        context.play_tune("tunes/overtime");
    }
    move_hazards(world, context);
    if (world.has_candies() && !world.boy.is_ducking) {
        collect_candies(world, context);
    }
    if (is_hit(world.boy.get_box(), world.get_lit_porch())) {
        visit_porch(world, context);
    }
    if (world.boy.invulnerable_ticks_left == 0) {
        touch_hazards(world, context);
    }
    world.is_extra_life_offered = !world.is_extra_life_spent && context.status.lives < max_lives;
}

void begin_ending(World& world, Context& context) {
    begin_stage(world, Stage::ending);
    world.boy = {.centre = ending_boy_centre};
    world.life_bonus = context.status.lives * points_per_spare_life;
    context.add_score(world.life_bonus);
    context.play_tune("tunes/ending");
}

// The street changes behind the title card.
void update_interlude(World& world, Context& context) {
    world.boy.update({}, world.street);
    if (world.stage_ticks == interlude_ticks) {
        begin_stage(world, Stage::street);
    } else if (world.stage_ticks == street_change_tick) {
        if (world.street.index + 1 < street_count) {
            enter_street(world, world.street.index + 1, context);
        } else {
            begin_ending(world, context);
        }
    }
}

}  // namespace

Midnight::Midnight(Context& context) {
    context.status.lives = max_lives;
    enter_street(world_, 0, context);
}

void Midnight::update(Context& context) {
    ++world_.tick;
    ++world_.stage_ticks;
    if (world_.stage == Stage::street) {
        update_street(world_, context);
    } else if (world_.stage == Stage::interlude) {
        update_interlude(world_, context);
    } else if (world_.stage_ticks == ending_ticks) {
        context.win_game();
    }
}

void Midnight::draw(Canvas& canvas) const {
    draw_world(canvas, world_);
}

void Midnight::list_bodies(std::vector<Body>& bodies) const {
    bodies.push_back(make_boy_body(world_));
    if (world_.stage != Stage::street) {
        return;
    }
    for (const Hazard& hazard : world_.hazards) {
        if (hazard.is_active()) {
            bodies.push_back(make_hazard_body(world_, hazard));
        }
    }
    for (const Rect candy : world_.candies) {
        if (world_.has_candies()) {
            bodies.push_back(make_candy_body(candy));
        }
    }
    bodies.push_back({.name = "porch", .role = Role::prize, .box = world_.get_lit_porch()});
    for (const Rect hedge : world_.street.hedges) {
        bodies.push_back({.name = "hedge", .role = Role::solid, .box = hedge});
    }
}

}  // namespace game::midnight
