// Layer blending, by the formulas of the W3C's Compositing and Blending specification.
#pragma once

#include "engine/formats/image.hpp"

namespace engine {

// In the order of Aseprite's numbers.
enum class BlendMode {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colour_dodge,
    colour_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    colour,
    luminosity,
    addition,
    subtract,
    divide
};

// The rounded product of two levels, where 255 stands for 1.
constexpr int multiply_levels(int a, int b) {
    return (a * b + 127) / 255;
}

// `source` over `backdrop`, with `opacity` from 0 to 255. The result's alpha is the same in every
// mode.
Rgba blend_pixel(Rgba backdrop, Rgba source, BlendMode mode, int opacity);

}  // namespace engine
