#include "game/hop/art.hpp"

namespace game::hop {

using namespace engine;

namespace {

constexpr int post_pixels = 24;
constexpr int landmark_width = 16;
constexpr int landmark_height = 24;

enum class Row { boy, ghosts, sweets };

const Sprite& figure(Row row, int column) {
    static const Sheet& sheet = resources.get_sheet("figures", {tile_pixels, tile_pixels});
    return sheet.at(column, static_cast<int>(row));
}

const Sprite& post(int column) {
    static const Sheet& sheet = resources.get_sheet("posts", {tile_pixels, post_pixels});
    return sheet.at(column);
}

}  // namespace

const Sprite& boy_sprite(Pose pose) {
    return figure(Row::boy, static_cast<int>(pose));
}

const Sprite& ghost_sprite(bool upright, int beat) {
    return figure(Row::ghosts, (upright ? 2 : 0) + beat % 2);
}

const Sprite& candy_sprite(bool glinting) {
    return figure(Row::sweets, glinting ? 1 : 0);
}

const Sprite& lollipop_sprite(int beat) {
    return figure(Row::sweets, 2 + beat % 2);
}

const Sprite& spikes_sprite() {
    static const Sprite& sprite = resources.get_sprite("spikes");
    return sprite;
}

const Sprite& flag_sprite(int beat) {
    return post(beat % 2);
}

const Sprite& lantern_sprite(bool lit) {
    return post(lit ? 3 : 2);
}

const Sprite& home_sprite() {
    static const Sprite& sprite = resources.get_sprite("home");
    return sprite;
}

const Sprite& terrain_sprite(Theme theme, Piece piece) {
    static const Sheet& sheet = resources.get_sheet("terrain", {tile_pixels, tile_pixels});
    return sheet.at(static_cast<int>(piece), static_cast<int>(theme));
}

const Sprite& landmark_sprite(Theme theme) {
    static const Sheet& sheet = resources.get_sheet("landmarks", {landmark_width, landmark_height});
    return sheet.at(static_cast<int>(theme));
}

}  // namespace game::hop
