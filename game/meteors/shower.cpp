#include "game/meteors/shower.hpp"

namespace game::meteors {

using namespace engine;

namespace {

// A number that grows with each level.
struct Ramp {
    int first;
    int rise;

    constexpr int at(int difficulty) const { return first + rise * difficulty; }
};

constexpr int hardest_level = 20;
constexpr int shower_ticks = 960;

constexpr Ramp meteors_per_shower{24, 5};
constexpr Ramp least_speed{8, 1};
constexpr int speed_spread = 8;
constexpr int most_drift = 5;

// The first level draws from the first five of these, and each later one from one more.
constexpr std::array meteor_mix{MeteorKind::pebble, MeteorKind::pebble,  MeteorKind::rock,
                                MeteorKind::rock,   MeteorKind::boulder, MeteorKind::giant,
                                MeteorKind::pebble, MeteorKind::pebble};
constexpr Ramp mix_in_use{5, 1};

constexpr int ticks_per_star = 80;
constexpr int star_speed = 12;
constexpr int star_stride = 56;  // so that the next star is always within reach of the last

constexpr int ticks_per_fireball = 300;
constexpr Ramp fireball_speed{28, 1};
constexpr int fireball_warning_ticks = 45;

constexpr int belt_tick = 1050;
constexpr int belt_speed = 12;  // slow enough to reach the gap from anywhere
constexpr int belt_pitch = 16;
constexpr int belt_columns = screen_width / belt_pitch;
constexpr int belt_sweep = 3;  // each rock trails its neighbour on the gap's side by this much
constexpr int first_narrow_level = 4;

}  // namespace

void Shower::update(Space& space, Context& context) {
    if (++level_ticks_ <= shower_ticks) {
        charge_ += meteors_per_shower.at(difficulty());
        if (charge_ >= shower_ticks) {
            charge_ -= shower_ticks;
            drop_meteor(space, context.random);
        }
        if (level_ticks_ % ticks_per_star == 1) {
            drop_star(space, context.random);
        }
        if (level_ticks_ % ticks_per_fireball == 0) {
            drop_fireball(space, context);
        }
    } else if (level_ticks_ == belt_tick) {
        drop_belt(space, context.random);
    } else if (level_ticks_ == ticks_per_level) {
        context.status.level = ++level_;
        level_ticks_ = 0;
        context.emit({EventKind::level_up, space.ship().box()});
    }
}

int Shower::difficulty() const {
    return std::min(level_, hardest_level) - 1;
}

// Each draw has a statement of its own, because compilers evaluate arguments in different orders.
void Shower::drop_meteor(Space& space, Random& random) {
    const int kinds = std::min(mix_in_use.at(difficulty()), static_cast<int>(meteor_mix.size()));
    const MeteorKind kind = meteor_mix[random.between(0, kinds - 1)];
    const int size = size_of(kind);
    const int middle = random.between(0, screen_width);
    const int drift = std::min(difficulty(), most_drift);
    const int across = random.between(-drift, drift);
    const int down = least_speed.at(difficulty()) + random.between(0, speed_spread);
    space.add(Meteor{kind, {middle - size / 2, -size}, {across, down}});
}

void Shower::drop_star(Space& space, Random& random) {
    star_x_ = random.between(std::max(star_x_ - star_stride, 0),
                             std::min(star_x_ + star_stride, screen_width - star_size));
    space.add(Star{{star_x_, -star_size}, star_speed});
}

// It falls straight at the ship, so no place is safe for long. Starting high makes the warning.
void Shower::drop_fireball(Space& space, Context& context) const {
    const int size = size_of(MeteorKind::fireball);
    const int speed = fireball_speed.at(difficulty());
    const int x = centre_of(space.ship().box()).x - size / 2;
    const int y = -size - speed * fireball_warning_ticks / steps_per_pixel;
    space.add(Meteor{MeteorKind::fireball, {x, y}, {0, speed}});
    context.emit({EventKind::warning, {x, ship_min_y, size, size}});
}

// A star marks the gap.
void Shower::drop_belt(Space& space, Random& random) {
    const int size = size_of(MeteorKind::rock);
    const int gap_columns = level_ < first_narrow_level ? 2 : 1;
    const int first = random.between(1, belt_columns - 1 - gap_columns);
    const int last = first + gap_columns - 1;
    for (int column = 0; column < belt_columns; ++column) {
        if (const int from_gap = std::max(first - column, column - last); from_gap > 0) {
            const Point corner{column * belt_pitch + (belt_pitch - size) / 2,
                               -size - belt_sweep * (from_gap - 1)};
            space.add(Meteor{MeteorKind::rock, corner, {0, belt_speed}});
        }
    }
    star_x_ = first * belt_pitch + (gap_columns * belt_pitch - star_size) / 2;
    space.add(Star{{star_x_, -size}, belt_speed});
}

}  // namespace game::meteors
