#include "game/midnight/street.hpp"

#include <algorithm>

namespace game::midnight {

using namespace engine;

namespace {

// A straight hedge with gaps at random offsets.
struct HedgeLine {
    Rect box{};
    int gap_count = 0;
};

using Layout = std::array<HedgeLine, 3>;

// Two layouts for each street. Each may also be mirrored.
constexpr std::array<std::array<Layout, 2>, street_count> layouts{{
    {},
    {Layout{{{{0, 54, 124, 6}, 2}, {{36, 84, 124, 6}, 2}}},
     Layout{{{{22, 56, 116, 6}, 2}, {{76, 62, 6, 50}, 1}}}},
    {Layout{{{{22, 68, 46, 6}, 1}, {{92, 68, 46, 6}, 1}}},
     Layout{{{{0, 60, 56, 6}, 1}, {{96, 82, 64, 6}, 1}}}},
    {Layout{{{{42, 54, 6, 58}, 1}, {{112, 54, 6, 38}, 1}}}, Layout{{{{36, 70, 88, 6}, 2}}}},
    {Layout{{{{22, 56, 62, 8}, 3}, {{76, 84, 62, 8}, 3}}},
     Layout{{{{22, 82, 44, 8}, 2}, {{94, 82, 44, 8}, 2}, {{58, 54, 44, 8}, 2}}}},
    {Layout{{{{24, 58, 6, 34}, 1}, {{130, 58, 6, 34}, 1}}},
     Layout{{{{0, 72, 44, 6}, 1}, {{116, 72, 44, 6}, 1}}}},
}};

constexpr int min_hedge_length = 8;

void add_hedge_line(const HedgeLine& line, bool is_mirrored, Random& random,
                    std::vector<Rect>& hedges) {
    const Rect box = line.box;
    const bool is_horizontal = box.w > box.h;
    const int line_length = std::max(box.w, box.h);
    for (int start = 0, gaps_left = line.gap_count; start < line_length; --gaps_left) {
        // Lengths stay even, so that a box centred in a gap is on whole pixels.
        const int mean_length =
            (line_length - start - gaps_left * hedge_gap_width) / (gaps_left + 1) / 2 * 2;
        const int spread = gaps_left > 0 ? (mean_length - min_hedge_length) / 3 : 0;
        const int length = mean_length + 2 * random.between(-spread, spread);
        Rect hedge = is_horizontal ? Rect{box.x + start, box.y, length, box.h}
                                   : Rect{box.x, box.y + start, box.w, length};
        hedge.x = is_mirrored ? field.w - hedge.x - hedge.w : hedge.x;
        hedges.push_back(hedge);
        start += length + hedge_gap_width;
    }
}

bool hits_any(Rect box, std::span<const Rect> others) {
    return std::ranges::any_of(others, [box](Rect other) { return is_hit(box, other); });
}

}  // namespace

bool Street::is_free(Rect box) const {
    return overlap_of(box, field) == box && !hits_any(box, hedges);
}

Street generate_street(int index, Random& random) {
    Street street{.index = index, .scenery_seed = random.between(0, 9999)};
    for (int i = 0; i < porch_count; ++i) {
        street.porches[i] = {18 + 56 * i + 2 * random.between(-1, 1), field.y, 12, 4};
    }
    const bool is_mirrored = random.between(0, 1) == 1;
    for (const HedgeLine& line : layouts[index][random.between(0, 1)]) {
        add_hedge_line(line, is_mirrored, random, street.hedges);
    }
    return street;
}

Rect roll_box(int size, Random& random) {
    return {field.x + random.between(0, field.w - size),
            field.y + random.between(0, field.h - size), size, size};
}

Rect place_candy(const Street& street, Rect boy, std::span<const Rect> other_candies,
                 Random& random) {
    constexpr int margin = (sack_tiers.back().box_size - candy_size) / 2;
    while (true) {
        const Rect candy = roll_box(candy_size, random);
        const Rect largest_boy = shrunk(candy, -margin);
        if (!is_hit(shrunk(boy, -candy_clearance), candy) &&
            !hits_any(largest_boy, street.hedges) && !hits_any(largest_boy, street.porches) &&
            !hits_any(largest_boy, other_candies)) {
            return candy;
        }
    }
}

}  // namespace game::midnight
