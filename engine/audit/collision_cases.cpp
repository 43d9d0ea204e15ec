#include "engine/audit/collision_cases.hpp"

#include <array>

namespace engine {
namespace {

constexpr std::array<Rect, 4> sprite_sized_boxes{
    {{0, 0, 4, 4}, {0, 0, 7, 7}, {0, 0, 11, 5}, {0, 0, 5, 11}}};
constexpr Rect box_at_screen_centre{76, 56, 8, 8};

void add_collision_case(std::vector<CollisionCase>& cases, Rect a, Rect b) {
    cases.push_back({a, b, count_shared_pixels(a, b) > 0});
}

void add_small_positions(std::vector<CollisionCase>& cases, Rect a, Rect b) {
    constexpr int side = 2 * max_small_coordinate + 1;
    constexpr Rect positions{-max_small_coordinate, -max_small_coordinate, side, side};
    for_each_pixel(positions, [&](Point position_a) {
        for_each_pixel(positions, [&](Point position_b) {
            add_collision_case(cases, moved(a, position_a), moved(b, position_b));
        });
    });
}

// Puts b at every position that is at most `gap` pixels from touching a.
void add_offsets_near_contact(std::vector<CollisionCase>& cases, Rect a, Rect b, int gap) {
    const Rect positions{a.x - b.w - gap, a.y - b.h - gap, a.w + b.w + 2 * gap + 1,
                         a.h + b.h + 2 * gap + 1};
    for_each_pixel(positions, [&](Point position) {
        add_collision_case(cases, a, {position.x, position.y, b.w, b.h});
    });
}

}  // namespace

int count_shared_pixels(Rect a, Rect b) {
    int count = 0;
    for_each_pixel(a, [&](Point pixel) { count += covers_pixel(b, pixel) ? 1 : 0; });
    return count;
}

std::vector<CollisionCase> make_collision_cases(CaseShapes shapes) {
    std::vector<CollisionCase> cases;
    constexpr Rect sizes{1, 1, max_small_size, max_small_size};
    for_each_pixel(sizes, [&](Point size_a) {
        for_each_pixel(sizes, [&](Point size_b) {
            add_small_positions(cases, {0, 0, size_a.x, size_a.y}, {0, 0, size_b.x, size_b.y});
        });
    });
    for (const Rect a : sprite_sized_boxes) {
        for (const Rect b : sprite_sized_boxes) {
            add_offsets_near_contact(cases, a, b, 2);
        }
    }
    add_offsets_near_contact(cases, box_at_screen_centre, box_at_screen_centre, 8);
    if (shapes == CaseShapes::squares) {
        std::erase_if(cases, [](const CollisionCase& test_case) {
            return test_case.a.w != test_case.a.h || test_case.b.w != test_case.b.h;
        });
    }
    return cases;
}

}  // namespace engine
