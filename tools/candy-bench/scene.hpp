// What to draw, as plain data, so that both sides are given exactly the same work.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/canvas.hpp"

namespace candy_bench {

struct Stamp {
    int sprite;  // an index into the job's sprites
    engine::Point at;
    engine::Flip flip = engine::Flip::none;
};

struct Patch {
    engine::Rect box;
    engine::Colour colour;
};

struct Label {
    std::string text;  // ASCII
    engine::Point at;
    engine::Colour colour;
};

// Drawn in this order.
struct Scene {
    std::vector<Stamp> stamps;
    std::vector<Patch> patches;
    std::vector<Label> labels;
};

struct DrawingJob {
    std::vector<engine::Sprite> sprites;
    std::vector<Scene> scenes;  // one for each part

    // With a backdrop each scene is a whole frame, which starts from it and ends as RGBA.
    std::optional<engine::Canvas> backdrop;
};

}  // namespace candy_bench
