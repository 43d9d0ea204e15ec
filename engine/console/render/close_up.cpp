#include "engine/console/render/close_up.hpp"

#include "engine/console/render/boxes.hpp"

namespace engine {

namespace {

constexpr int surrounding_margin = 8;  // how much of a large hazard to frame, in canvas pixels
constexpr int max_zoom = 8;
constexpr int stripe_gap = 4;

Rect get_bounding_box(Rect a, Rect b) {
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.w, b.x + b.w) - x, std::max(a.y + a.h, b.y + b.h) - y};
}

void stripe_overlap(Canvas& canvas, Rect window, const Shape& a, const Shape& b) {
    const auto rasterize_shape = [](const Shape& shape) {
        Canvas sheet;
        std::visit([&](auto form) { sheet.fill(form, colour::white); }, shape);
        return sheet;
    };
    const Canvas first = rasterize_shape(a);
    const Canvas second = rasterize_shape(b);
    for_each_pixel(window, [&](Point at) {
        const int stripe = (at.x + at.y) % stripe_gap;
        if (stripe < 2 && first.at(at.x, at.y) == colour::white &&
            second.at(at.x, at.y) == colour::white) {
            canvas.pixel(at.x, at.y, stripe == 0 ? colour::black : colour::white);
        }
    });
}

}  // namespace

CloseUp::CloseUp(std::vector<Body> bodies, View view, const Skin& skin)
    : bodies_{std::move(bodies)}, scene_{&skin, view}, subject_{scene_.get_area(bodies_.front())} {
    const Rect near =
        overlap_of(scene_.get_area(bodies_.back()), shrunk(subject_, -surrounding_margin));
    subject_ = shrunk(get_bounding_box(subject_, near), -1);
}

template <class GetColour>
void CloseUp::draw_body_pixels(Canvas& canvas, Rect window, const Body& body,
                               GetColour get_colour) const {
    const int zoom = get_zoom(window);
    const Rect visible = shrunk(subject_, -std::max(window.w, window.h));
    for_each_pixel(overlap_of(scene_.get_area(body), visible), [&](Point pixel) {
        if (scene_.covers(body, pixel)) {
            const Point at = magnify(pixel, window);
            canvas.fill(Rect{at.x, at.y, zoom, zoom}, get_colour(pixel));
        }
    });
}

void CloseUp::draw_shapes(Canvas& canvas, Rect window, Hitbox hitbox) const {
    canvas.clip(window);
    canvas.fill(window, colour::navy);
    for (const Body& body : {bodies_.back(), bodies_.front()}) {
        draw_body_pixels(canvas, window, body,
                         [&](Point pixel) { return scene_.get_colour(body, pixel); });
    }

    if (bodies_.size() > 1) {
        stripe_overlap(canvas, window, to_window_shape(bodies_[0].get_shape(hitbox), window),
                       to_window_shape(bodies_[1].get_shape(hitbox), window));
    }
    // A black edge keeps each line clear of the colours around it.
    for (const int growth : {1, 0}) {
        for (const Body& body : {bodies_.back(), bodies_.front()}) {
            const Colour ink = growth > 0 ? Colour{colour::black} : get_role_colour(body.role);
            std::visit([&](auto form) { canvas.outline(shrunk(form, -growth), ink); },
                       to_window_shape(body.get_shape(hitbox), window));
        }
    }
    canvas.unclip();
}

void CloseUp::draw_pixels(Canvas& canvas, Rect window) const {
    canvas.clip(window);
    canvas.fill(window, colour::navy);
    for (const Body& body : {bodies_.back(), bodies_.front()}) {
        draw_body_pixels(canvas, window, body, [&](Point pixel) -> Colour {
            const bool is_shared = bodies_.size() > 1 && scene_.covers(bodies_[0], pixel) &&
                                   scene_.covers(bodies_[1], pixel);
            return is_shared ? Colour{colour::white} : darken_colour(get_role_colour(body.role));
        });
    }
    canvas.unclip();
}

int CloseUp::count_shared_pixels() const {
    return bodies_.size() > 1 ? scene_.count_shared_pixels(bodies_[0], bodies_[1]) : 0;
}

Point CloseUp::get_window_position(Point world, Rect window) const {
    const Point origin = magnify({0, 0}, window);
    const Point zoomed = get_zoomed_view(window).to_canvas(world);
    return {origin.x + zoomed.x, origin.y + zoomed.y};
}

int CloseUp::get_zoom(Rect window) const {
    return std::clamp(std::min(window.w / subject_.w, window.h / subject_.h), 1, max_zoom);
}

// It zooms before it rounds, so a world that is finer than the canvas keeps its detail.
View CloseUp::get_zoomed_view(Rect window) const {
    return {scene_.view.camera, scene_.view.pixels * get_zoom(window), scene_.view.units};
}

Point CloseUp::magnify(Point pixel, Rect window) const {
    const int zoom = get_zoom(window);
    return {window.x + (window.w - subject_.w * zoom) / 2 + (pixel.x - subject_.x) * zoom,
            window.y + (window.h - subject_.h * zoom) / 2 + (pixel.y - subject_.y) * zoom};
}

Shape CloseUp::to_window_shape(const Shape& shape, Rect window) const {
    const Point origin = magnify({0, 0}, window);
    return std::visit(
        [&](auto form) -> Shape { return moved(get_zoomed_view(window).to_canvas(form), origin); },
        shape);
}

}  // namespace engine
