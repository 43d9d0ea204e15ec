#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/input.hpp"
#include "engine/core/skin.hpp"
#include "engine/core/view.hpp"

namespace engine {

// A shape for each hitbox, relative to the top-left corner of a body's box.
struct Shapes {
    Shape shrunken;
    Shape full;

    Shape get_shape_at(Point corner, Hitbox hitbox) const {
        return std::visit([corner](auto shape) -> Shape { return moved(shape, corner); },
                          hitbox == Hitbox::full ? full : shrunken);
    }
};

enum class Role { player, prize, hazard, solid };

// Something that collides, in world units. The trace, the F1 boxes, the hit marker and the review
// are all made from bodies, so no game writes any of them.
struct Body {
    std::string_view name = "body";
    Role role = Role::hazard;
    Rect box{};
    int inset = 0;       // the shrunken hitbox moves each side inward by this much
    bool round = false;  // it is the largest circle that fits in the box
    Picture picture{};
    Colour colour = colour::white;   // fills its shape if the picture has no sprite
    std::optional<Shapes> shapes{};  // replaces `inset` and `round`
    std::optional<Shapes> reach{};   // a second, harmless test, such as catching or grazing

    // What is_hit is given.
    Shape get_shape(Hitbox hitbox) const;
};

// A body of the sprite's size. Its inset is a quarter of the shorter side.
Body make_body(std::string_view name, Role role, const Sprite& sprite, Point corner);

inline bool is_hit(const Body& a, const Body& b, Hitbox hitbox) {
    return is_hit(a.get_shape(hitbox), b.get_shape(hitbox));
}

// How bodies appear on a canvas.
struct Scene {
    const Skin* skin;
    View view{};
    std::vector<Body>* drawn_bodies = nullptr;  // if set, draw_body appends to it

    // The pixels of the canvas that the body's picture may cover.
    Rect get_area(const Body& body) const;

    // colour::transparent where the body does not cover `pixel`.
    Colour get_colour(const Body& body, Point pixel) const;
    bool covers(const Body& body, Point pixel) const {
        return get_colour(body, pixel) != colour::transparent;
    }
    int count_shared_pixels(const Body& a, const Body& b) const;

    void draw(Canvas& canvas, const Body& body) const;
};

// The canvas's own scene, or else one with no custom skin and no scrolling.
const Scene& get_scene_of(const Canvas& canvas);

// Draws the body. In a game with no list_bodies, this also makes it part of F1 and the trace.
inline void draw_body(Canvas& canvas, const Body& body) {
    get_scene_of(canvas).draw(canvas, body);
}

}  // namespace engine
