#include "engine/console/render/boxes.hpp"

namespace engine {

namespace {

constexpr Colour dotted_ink = colour::sky;

bool is_light(const Scene& scene, Colour colour) {
    const auto [red, green, blue, alpha] = bytes_of(scene.skin->palette().colours()[colour]);
    return 3 * red + 6 * green + blue > 10 * 135;
}

// No one colour shows on every sprite, so a line turns darker where it crosses a light pixel.
void composite_overlay(Canvas& canvas, const Scene& scene, const Canvas& overlay) {
    for (int y = 0; y < overlay.height(); ++y) {
        for (int x = 0; x < overlay.width(); ++x) {
            const Colour ink = overlay.at(x, y);
            if (ink != colour::transparent && (ink != dotted_ink || (x + y) % 2 == 0)) {
                canvas.pixel(x, y, is_light(scene, canvas.at(x, y)) ? darken_colour(ink) : ink);
            }
        }
    }
}

}  // namespace

Colour get_role_colour(Role role) {
    switch (role) {
        case Role::player: return colour::mint;
        case Role::prize: return colour::yellow;
        case Role::solid: return colour::grey;
        case Role::hazard: break;
    }
    return colour::pink;
}

Colour darken_colour(Colour role_colour) {
    switch (role_colour) {
        case colour::mint: return colour::teal;
        case colour::pink: return colour::red;
        case colour::yellow: return colour::orange;
        default: return colour::blue;
    }
}

void dim_bodies(Canvas& canvas, const Scene& scene, std::span<const Body> bodies) {
    for (const Body& body : bodies) {
        if (body.role == Role::solid) {
            continue;
        }
        for_each_pixel(overlap_of(scene.get_area(body), canvas.bounds()), [&](Point at) {
            if (const Colour ink = scene.get_colour(body, at); ink != colour::transparent) {
                canvas.pixel(at.x, at.y, is_light(scene, ink) ? colour::blue : colour::black);
            }
        });
    }
}

void draw_boxes(Canvas& canvas, const Scene& scene, std::span<const Body> bodies, Hitbox hitbox) {
    Canvas overlay{canvas.width(), canvas.height(), colour::transparent};
    const auto outline = [&](const Shape& shape, Colour ink) {
        std::visit([&](auto form) { overlay.outline(scene.view.to_canvas(form), ink); }, shape);
    };
    for (const Body& body : bodies) {
        if (body.reach) {
            outline(body.reach->get_shape_at(corner_of(body.box), hitbox), dotted_ink);
        }
    }
    for (const Body& body : bodies) {
        outline(body.get_shape(hitbox), get_role_colour(body.role));
    }
    composite_overlay(canvas, scene, overlay);
}

void draw_spared_box(Canvas& canvas, const Scene& scene, const Body& player) {
    std::visit(
        [&](auto form) { canvas.outline(shrunk(scene.view.to_canvas(form), -1), colour::mint); },
        player.get_shape(Hitbox::full));
}

}  // namespace engine
