// A magnified view of two bodies. The hit marker, the review and the Lab all draw with this.
#pragma once

#include <vector>

#include "engine/core/body.hpp"

namespace engine {

class CloseUp {
public:
    // The player comes first. It is framed as large as it fits, with what is near it.
    CloseUp(std::vector<Body> bodies, View view, const Skin& skin);

    // Shows this part of the canvas instead.
    void frame(Rect area) { subject_ = area; }

    // The pictures, the shapes that `hitbox` tests, and their overlap in stripes.
    void draw_shapes(Canvas& canvas, Rect window, Hitbox hitbox) const;

    // The silhouettes, with the pixels that they share in white.
    void draw_pixels(Canvas& canvas, Rect window) const;

    int count_shared_pixels() const;

    // Where a world point appears in a window.
    Point get_window_position(Point world, Rect window) const;

private:
    template <class GetColour>
    void draw_body_pixels(Canvas& canvas, Rect window, const Body& body,
                          GetColour get_colour) const;
    int get_zoom(Rect window) const;
    View get_zoomed_view(Rect window) const;
    Point magnify(Point pixel, Rect window) const;
    Shape to_window_shape(const Shape& shape, Rect window) const;

    std::vector<Body> bodies_;
    Scene scene_;
    Rect subject_;
};

}  // namespace engine
