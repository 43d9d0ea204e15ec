#include "engine/core/palette.hpp"

#include <algorithm>
#include <stdexcept>

namespace engine {

Colour Palette::index_of(Rgb rgb) {
    const auto index = std::ranges::find(colours_, rgb) - colours_.begin();
    if (index == colour::transparent) {
        throw std::length_error{"the palette is full"};
    }
    if (index == std::ssize(colours_)) {
        colours_.push_back(rgb);
    }
    return static_cast<Colour>(index);
}

}  // namespace engine
