// The strip under the street: the time, what the sack is worth, and the duck meter.
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/midnight/art.hpp"
#include "game/midnight/render.hpp"

namespace game::midnight {

using namespace engine;

namespace {

constexpr int status_bar_y = field.y + field.h;
constexpr int status_text_y = status_bar_y + 2;
constexpr int sack_status_x = 26;

void draw_time(Canvas& canvas, const World& world) {
    const bool has_hour_ended =
        world.stage == Stage::interlude && world.stage_ticks < street_change_tick;
    const int street_ticks =
        world.stage == Stage::street ? std::min(world.stage_ticks, hour_ticks) : 0;
    const int ticks = has_hour_ended ? hour_ticks : street_ticks;
    const int minutes = 60 * (6 + world.street.index) + 60 * ticks / hour_ticks;
    const bool is_urgent = ticks >= hour_ticks - countdown_ticks;
    const Colour urgent_colour = world.tick / 8 % 2 == 0 ? colour::red : colour::white;
    canvas.fill(Rect{0, status_bar_y, field.w, 1}, colour::navy);
    canvas.fill(Rect{0, status_bar_y, field.w * ticks / hour_ticks, 1},
                is_urgent ? urgent_colour : Colour{colour::cornflower});
    canvas.text(concat(minutes / 60, ':', minutes % 60 / 10, minutes % 10), 2, status_text_y,
                is_urgent ? urgent_colour : Colour{colour::sky});
}

// A slot for each candy, in groups that step up at each tier, and then the sum at stake.
void draw_sack_status(Canvas& canvas, const World& world) {
    constexpr std::array<Colour, sack_tiers.size()> tier_colours{
        colour::white, colour::peach, colour::yellow, colour::orange, colour::pink};
    const int candy_count = world.boy.candy_count;
    const Colour tier_colour = tier_colours[get_tier_index(candy_count)];
    for (int slot = 0; slot < sack_tiers.back().candy_count; ++slot) {
        const int tier_index = get_tier_index(slot);
        const int height = 2 + tier_index;
        canvas.fill(
            Rect{sack_status_x + 2 * slot + tier_index, status_text_y + 5 - height, 1, height},
            slot < candy_count ? tier_colour : Colour{colour::blue});
    }
    const std::string factors = concat(candy_count, "×", world.get_points_per_candy(), '=');
    const int x = sack_status_x + 38;
    canvas.text(factors, x, status_text_y, colour::grey);
    canvas.text(concat(world.get_sack_points()), x + text_width(factors) + 1, status_text_y,
                tier_colour);
}

}  // namespace

void draw_duck_meter(Canvas& canvas, Rect area, const Boy& boy) {
    const bool can_duck = boy.duck_meter > duck_start_cost;
    canvas.fill(shrunk(area, -1), colour::black);
    canvas.fill(area, can_duck ? colour::navy : colour::purple);
    area.w = (area.w * boy.duck_meter + max_duck_meter - 1) / max_duck_meter;
    canvas.fill(area, boy.duck_meter > graze_refill ? colour::mint : colour::red);
}

void draw_status_bar(Canvas& canvas, const World& world) {
    canvas.fill(Rect{0, status_bar_y, field.w, screen_height - status_bar_y}, colour::black);
    draw_time(canvas, world);
    if (world.boy.candy_count > 0) {
        draw_sack_status(canvas, world);
    } else {
        draw_centred(canvas, world.street.get_rules().name, status_text_y, colour::grey, 72);
    }
    canvas.sprite(get_boy_sprite(duck_box_size, 0), 124, status_text_y - 1);
    draw_duck_meter(canvas, {133, status_text_y + 1, 25, 3}, world.boy);
}

}  // namespace game::midnight
