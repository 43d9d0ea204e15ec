#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/core/canvas.hpp"

namespace engine {

// How a body looks on one tick.
struct Picture {
    const Sprite* sprite = nullptr;  // it must live as long as the program
    Flip flip = Flip::none;
    Point offset{};                  // from the corner of the body's box, in canvas pixels
    std::optional<int> skin_cell{};  // the cell of the user's --sprites sheet that replaces it
};

// The art in use: the games' own pictures, or the cells of a user's sheet.
class Skin {
public:
    Skin() = default;
    Skin(std::vector<Sprite> cells, Palette palette)
        : cells_{std::move(cells)}, palette_{std::move(palette)} {}

    bool is_custom() const { return !cells_.empty(); }
    const Palette& palette() const { return palette_; }

    // `picture` must have a sprite.
    const Sprite& get_sprite(const Picture& picture) const {
        return is_custom() && picture.skin_cell ? cells_.at(*picture.skin_cell) : *picture.sprite;
    }

private:
    std::vector<Sprite> cells_;
    Palette palette_;
};

inline const Skin& get_default_skin() {
    static const Skin skin;
    return skin;
}

}  // namespace engine
