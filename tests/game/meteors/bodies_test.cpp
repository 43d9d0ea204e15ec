#include "game/meteors/bodies.hpp"

#include <algorithm>
#include <vector>

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::meteors;

namespace {

constexpr std::array kinds{MeteorKind::pebble, MeteorKind::rock, MeteorKind::boulder,
                           MeteorKind::giant, MeteorKind::fireball};
static_assert(kinds.size() == meteor_sizes.size());

Body ship_flying(Buttons held) {
    Ship ship;
    ship.fly({.held = held});
    return body_of(ship);
}

// A meteor's picture turns with its height, so a long fall shows them all.
std::vector<Picture> pictures_of(MeteorKind kind) {
    std::vector<Picture> pictures;
    for (int y = -1000; y < 1000; ++y) {
        const Picture picture = picture_of(Meteor{kind, {0, y}, {0, 0}});
        if (std::ranges::count(pictures, picture.sprite, &Picture::sprite) == 0) {
            pictures.push_back(picture);
        }
    }
    return pictures;
}

bool covers(const Body& body, int x, int y) {
    const Picture& picture = body.picture;
    return picture.sprite->at(x - body.box.x - picture.offset.x, y - body.box.y - picture.offset.y,
                              picture.flip) != colour::transparent;
}

bool pictures_overlap(const Body& a, const Body& b) {
    const Rect shared = overlap_of(a.box, b.box);
    for (int y = shared.y; y < shared.y + shared.h; ++y) {
        for (int x = shared.x; x < shared.x + shared.w; ++x) {
            if (covers(a, x, y) && covers(b, x, y)) {
                return true;
            }
        }
    }
    return false;
}

struct Tally {
    int hits = 0;
    int phantoms = 0;  // hits with no pixels overlapping
};

// Tries every picture of the meteor at every offset, from well clear on one side to the other.
Tally tally(const Body& ship, MeteorKind kind, Hitbox hitbox) {
    Tally result;
    const Rect places = shrunk(ship.box, -size_of(kind) - 2);
    for (const Picture& picture : pictures_of(kind)) {
        for (int y = places.y; y < places.y + places.h; ++y) {
            for (int x = places.x; x < places.x + places.w; ++x) {
                Body meteor = body_of(Meteor{kind, {x, y}, {0, 0}});
                meteor.picture = picture;
                if (is_hit(ship, meteor, hitbox)) {
                    ++result.hits;
                    result.phantoms += pictures_overlap(ship, meteor) ? 0 : 1;
                }
            }
        }
    }
    return result;
}

bool has_circle_inside_box(const Body& body) {
    const Circle circle = std::get<Circle>(body.get_shape(Hitbox::shrunken));
    const Rect square{circle.x - circle.r, circle.y - circle.r, 2 * circle.r, 2 * circle.r};
    return overlap_of(square, body.box) == square;
}

}  // namespace

TEST_CASE("With circles the pictures overlap at every hit for every size and frame and offset") {
    const MeteorKind kind = GENERATE(from_range(kinds));
    const Buttons held = GENERATE(Buttons{}, Buttons{Button::left}, Buttons{Button::right});
    CAPTURE(size_of(kind));
    const Tally circles = tally(ship_flying(held), kind, Hitbox::shrunken);
    CHECK(pictures_of(kind).size() > 1);
    CHECK(circles.hits > 0);
    CHECK(circles.phantoms == 0);
}

// Only the sum of the radii counts, so growing the ship's stands for growing either.
TEST_CASE("Circles one pixel larger would hit without the pictures overlapping") {
    const MeteorKind kind = GENERATE(from_range(kinds));
    Body ship = ship_flying({});
    ++std::get<Circle>(ship.shapes->shrunken).r;
    CHECK(tally(ship, kind, Hitbox::shrunken).phantoms > 0);
}

TEST_CASE("With rectangles meteors of every size hit at the empty corners") {
    const MeteorKind kind = GENERATE(from_range(kinds));
    CHECK(tally(ship_flying({}), kind, Hitbox::full).phantoms > 0);
}

TEST_CASE("The circles of the ship and the meteors lie inside their full boxes") {
    CHECK(has_circle_inside_box(ship_flying({})));
    for (const MeteorKind kind : kinds) {
        CHECK(has_circle_inside_box(body_of(Meteor{kind, {-3, -7}, {0, 0}})));
    }
}

TEST_CASE("The ship shows its whole box as its reach for stars") {
    const Body ship = ship_flying({});
    REQUIRE(ship.reach);
    CHECK((ship.reach->get_shape_at(corner_of(ship.box), Hitbox::shrunken) == Shape{ship.box}));
    CHECK((ship.reach->get_shape_at(corner_of(ship.box), Hitbox::full) == Shape{ship.box}));
}
