#include "game/flap/art.hpp"

#include <array>
#include <vector>

#include "game/flap/world.hpp"

namespace game::flap {

using namespace engine;

namespace {

constexpr Rect boy_cell{0, 0, 15, 19};

// He shows one frame later for each of these speeds that he has passed.
constexpr std::array frame_speeds{-2.8, -1.0, 1.5};

constexpr int pipe_pixels = world_view.to_canvas(pipe_width);
constexpr Rect cap_cell{0, boy_cell.h, pipe_pixels, 4};
constexpr Rect stripe_cell{0, cap_cell.y + cap_cell.h, pipe_pixels, 6};

// Pipes sink into the ceiling and the floor, so even the shortest has something to show.
constexpr int pipe_root = 1;

const Canvas& get_sprite_art() {
    static const Canvas pixels = resources.load_art("sprites");
    return pixels;
}

// A standing pipe of every length, from 1 pixel up.
std::vector<Sprite> cut_pipes() {
    Canvas longest{pipe_pixels, world_on_canvas.h};
    for (int y = cap_cell.h; y < longest.height(); y += stripe_cell.h) {
        longest.copy(get_sprite_art(), stripe_cell, {0, y});
    }
    longest.copy(get_sprite_art(), cap_cell, {0, 0});

    std::vector<Sprite> pipes;
    for (int length = 1; length <= longest.height(); ++length) {
        pipes.emplace_back(longest, Rect{0, 0, pipe_pixels, length});
    }
    return pipes;
}

}  // namespace

Picture boy_picture(double vy) {
    static const Sheet frames{get_sprite_art(), {boy_cell.w, boy_cell.h}};
    const auto index = std::ranges::lower_bound(frame_speeds, vy) - frame_speeds.begin();
    return {.sprite = &frames.at(static_cast<int>(index))};
}

Picture pipe_picture(Rect pipe) {
    static const std::vector<Sprite> pipes = cut_pipes();
    const Rect whole = world_view.to_canvas(pipe);
    const Rect shown = overlap_of(whole, shrunk(world_on_canvas, -pipe_root));
    const bool hangs = pipe.y < world.y;
    return {.sprite = &pipes[shown.h - 1],
            .flip = hangs ? Flip::vertical : Flip::none,
            .offset = {0, shown.y - whole.y}};
}

}  // namespace game::flap
