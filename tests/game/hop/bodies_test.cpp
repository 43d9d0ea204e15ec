#include "game/hop/bodies.hpp"

#include <set>

#include "tests/support/catch.hpp"

using namespace engine;
using namespace game::hop;

namespace {

constexpr View view{.pixels = tile_pixels, .units = tile_units};

// `offset` is the second picture's corner, seen from the first's.
bool pixels_touch(const Picture& first, const Picture& second, Point offset) {
    for (int y = 0; y < first.sprite->height(); ++y) {
        for (int x = 0; x < first.sprite->width(); ++x) {
            if (first.sprite->at(x, y, first.flip) != colour::transparent &&
                second.sprite->at(x - offset.x, y - offset.y, second.flip) != colour::transparent) {
                return true;
            }
        }
    }
    return false;
}

// Every offset in pixels at which a shrunken hit can be drawn. A distance in world units is
// rounded down or up, depending on where the camera is.
std::set<std::pair<int, int>> offsets_of_hits(const Body& boy, const Body& hazard) {
    const auto roundings = [](int units) {
        return std::array{view.to_canvas(units), -view.to_canvas(-units)};
    };
    std::set<std::pair<int, int>> offsets;
    for (int y = -tile_units; y <= tile_units; ++y) {
        for (int x = -tile_units; x <= tile_units; ++x) {
            const Point shift{boy.box.x + x - hazard.box.x, boy.box.y + y - hazard.box.y};
            if (is_hit(boy.get_shape(Hitbox::shrunken),
                       moved(std::get<Rect>(hazard.get_shape(Hitbox::shrunken)), shift))) {
                for (const int across : roundings(x)) {
                    offsets.insert({{across, roundings(y)[0]}, {across, roundings(y)[1]}});
                }
            }
        }
    }
    return offsets;
}

std::vector<Body> every_look_of_the_boy() {
    std::vector<Body> looks;
    for (const Motion motion :
         {Motion{.standing = true}, Motion{.x = 10, .vx = 5, .standing = true},
          Motion{.x = 50, .vx = 5, .standing = true}, Motion{.vy = -5}, Motion{.vy = 5}}) {
        for (const Flip flip : {Flip::none, Flip::horizontal}) {
            looks.push_back(boy_body(Boy{motion}, false));
            looks.back().picture.flip = flip;
        }
    }
    return looks;
}

}  // namespace

TEST_CASE("In Hop a shrunken hit always has pixels touching") {
    std::vector<Body> hazards{spikes_body({}, Tile::spikes), spikes_body({}, Tile::hanging_spikes)};
    for (const int clock : {0, 12, 48, 60}) {
        hazards.push_back(ghost_body({{0, 0}, {1, 0}, {0, 0}}, 2, clock));
        hazards.push_back(ghost_body({{0, 0}, {0, 1}, {0, 0}}, 2, clock));
    }
    const std::vector<Body> looks = every_look_of_the_boy();
    for (const Body& hazard : hazards) {
        for (const std::pair<int, int>& offset : offsets_of_hits(looks.front(), hazard)) {
            for (const Body& boy : looks) {
                CAPTURE(hazard.name, offset.first, offset.second, &boy - looks.data());
                REQUIRE(pixels_touch(boy.picture, hazard.picture, {offset.first, offset.second}));
            }
        }
    }
}

TEST_CASE("A ghost goes to and fro along its track for ever") {
    const Patrol across{.first = {2, 5}, .last = {6, 5}, .start = {3, 5}};
    CHECK(ghost_body(across, 2, 0).box == box_of(across.start));
    CHECK(ghost_body(across, 2, 1).box.x == 152);
    CHECK(ghost_body(across, 2, 75).box == box_of(across.last));
    CHECK(ghost_body(across, 2, 76).box.x == 298);
    CHECK(ghost_body(across, 2, 175).box == box_of(across.first));
    CHECK(ghost_body(across, 2, 2'000'000'000).box == box_of(across.start));

    const Patrol upright{.first = {2, 5}, .last = {2, 8}, .start = {2, 8}};
    CHECK(ghost_body(upright, 3, 1).box == Rect{100, 397, 50, 50});
    CHECK(ghost_body(upright, 3, 50).box == box_of(upright.first));
}
