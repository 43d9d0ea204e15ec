// The shapes that each hitbox tests: rectangles when full, circles when shrunken.
#pragma once

#include "engine/core/body.hpp"
#include "game/meteors/art.hpp"

namespace game::meteors {

// Stars are caught by the whole box under both hitboxes: being generous with prizes feels fair.
inline engine::Body body_of(const Ship& ship) {
    constexpr engine::Rect whole{0, 0, ship_size, ship_size};
    return {.name = "boy",
            .role = engine::Role::player,
            .box = ship.box(),
            .picture = picture_of(ship),
            .shapes = {{.shrunken = ship_circle, .full = whole}},
            .reach = {{.shrunken = whole, .full = whole}}};
}

inline engine::Body body_of(const Meteor& meteor) {
    const int r = meteor.box().w / 2;
    return {.name = "meteor",
            .role = engine::Role::hazard,
            .box = meteor.box(),
            .picture = picture_of(meteor),
            .shapes = {
                {.shrunken = engine::Circle{r, r, r}, .full = engine::Rect{0, 0, 2 * r, 2 * r}}}};
}

inline engine::Body body_of(const Star& star) {
    return {.name = "star",
            .role = engine::Role::prize,
            .box = star.box(),
            .picture = picture_of(star)};
}

}  // namespace game::meteors
