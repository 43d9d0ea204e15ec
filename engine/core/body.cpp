#include "engine/core/body.hpp"

namespace engine {

Shape Body::get_shape(Hitbox hitbox) const {
    if (shapes) {
        return shapes->get_shape_at(corner_of(box), hitbox);
    }
    const int amount = hitbox == Hitbox::shrunken ? inset : 0;
    if (round) {
        const Point centre = centre_of(box);
        return Circle{centre.x, centre.y, std::min(box.w, box.h) / 2 - amount};
    }
    return shrunk(box, amount);
}

Body make_body(std::string_view name, Role role, const Sprite& sprite, Point corner) {
    return {.name = name,
            .role = role,
            .box = {corner.x, corner.y, sprite.width(), sprite.height()},
            .inset = std::min(sprite.width(), sprite.height()) / 4,
            .picture = {&sprite}};
}

Rect Scene::get_area(const Body& body) const {
    const Rect box = view.to_canvas(body.box);
    if (body.picture.sprite == nullptr) {
        return box;
    }
    const Sprite& sprite = skin->get_sprite(body.picture);
    return moved({box.x, box.y, sprite.width(), sprite.height()}, body.picture.offset);
}

Colour Scene::get_colour(const Body& body, Point pixel) const {
    if (body.picture.sprite != nullptr) {
        const Rect area = get_area(body);
        return skin->get_sprite(body.picture)
            .at(pixel.x - area.x, pixel.y - area.y, body.picture.flip);
    }
    Canvas sample{1, 1, colour::transparent};
    std::visit(
        [&](auto shape) {
            sample.fill(moved(view.to_canvas(shape), {-pixel.x, -pixel.y}), body.colour);
        },
        body.get_shape(Hitbox::full));
    return sample.at(0, 0);
}

int Scene::count_shared_pixels(const Body& a, const Body& b) const {
    int count = 0;
    for_each_pixel(overlap_of(get_area(a), get_area(b)),
                   [&](Point pixel) { count += covers(a, pixel) && covers(b, pixel) ? 1 : 0; });
    return count;
}

void Scene::draw(Canvas& canvas, const Body& body) const {
    if (drawn_bodies != nullptr) {
        drawn_bodies->push_back(body);
    } else if (body.picture.sprite != nullptr) {
        const Rect area = get_area(body);
        canvas.sprite(skin->get_sprite(body.picture), area.x, area.y, body.picture.flip);
    } else {
        std::visit([&](auto shape) { canvas.fill(view.to_canvas(shape), body.colour); },
                   body.get_shape(Hitbox::full));
    }
}

const Scene& get_scene_of(const Canvas& canvas) {
    static const Scene default_scene{&get_default_skin()};
    return canvas.get_scene() != nullptr ? *canvas.get_scene() : default_scene;
}

}  // namespace engine
