#include "game/lab/box_diagram.hpp"

#include "engine/console/render/boxes.hpp"
#include "engine/core/text_layout.hpp"

namespace game {

using namespace engine;

void BoxDiagram::draw(Canvas& canvas, Rect a, Rect b) const {
    const auto to_canvas = [this](Rect box) {
        return moved(Rect{box.x * zoom, box.y * zoom, box.w * zoom, box.h * zoom}, origin);
    };
    for_each_pixel(area, [&](Point pixel) {
        const bool is_on_grid =
            (pixel.x - origin.x) % zoom == 0 && (pixel.y - origin.y) % zoom == 0;
        canvas.pixel(pixel.x, pixel.y, is_on_grid ? colour::blue : colour::navy);
    });
    if (shows_overlap) {
        canvas.fill(to_canvas(overlap_of(a, b)), colour::white);
    }
    const Rect box_a = to_canvas(a);
    const Rect box_b = to_canvas(b);
    canvas.outline(box_a, get_role_colour(Role::player));
    canvas.outline(box_b, get_role_colour(Role::hazard));
    draw_outlined(canvas, "A", {box_a.x + 3, box_a.y + 2}, get_role_colour(Role::player));
    draw_outlined(canvas, "B", {box_b.x + box_b.w - 6, box_b.y + box_b.h - 7},
                  get_role_colour(Role::hazard));
}

}  // namespace game
