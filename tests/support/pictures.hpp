// Reads our own pictures back, as canvases in the fixed colours.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "engine/core/canvas.hpp"

namespace test {

// A colour that is not one of the sixteen comes back as transparent.
engine::Canvas make_canvas(int width, int height,
                           const std::function<engine::Rgb(int, int)>& rgb_at);

engine::Canvas read_png(const std::filesystem::path& path);

struct Gif {
    engine::Canvas last_frame;
    std::vector<int> delays;  // in hundredths of a second

    double seconds() const;
};

Gif read_gif(const std::filesystem::path& path);

}  // namespace test
