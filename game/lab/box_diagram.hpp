#pragma once

#include "engine/core/canvas.hpp"

namespace game {

// Two boxes, labelled A and B, on a grid of pixels.
struct BoxDiagram {
    engine::Rect area;
    engine::Point origin;  // where 0, 0 is on the canvas
    int zoom;
    bool shows_overlap;

    void draw(engine::Canvas& canvas, engine::Rect a, engine::Rect b) const;
};

}  // namespace game
