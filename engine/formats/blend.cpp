#include "engine/formats/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace engine {
namespace {

using BlendColour = std::array<double, 3>;  // red, green and blue, from 0 to 1

double blend_hard_light(double lower, double upper) {
    return upper <= 0.5 ? 2 * lower * upper : 1 - 2 * (1 - lower) * (1 - upper);
}

double blend_soft_light(double backdrop, double source) {
    const double lightened =
        backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : std::sqrt(backdrop);
    return backdrop +
           (2 * source - 1) * (source <= 0.5 ? backdrop * (1 - backdrop) : lightened - backdrop);
}

double divide_saturating(double numerator, double denominator) {
    return numerator >= denominator ? std::ceil(numerator) : numerator / denominator;
}

double blend_channel(double below, double above, BlendMode mode) {
    switch (mode) {
        case BlendMode::multiply: return below * above;
        case BlendMode::screen: return below + above - below * above;
        case BlendMode::overlay: return blend_hard_light(above, below);
        case BlendMode::darken: return std::min(below, above);
        case BlendMode::lighten: return std::max(below, above);
        case BlendMode::colour_dodge: return divide_saturating(below, 1 - above);
        case BlendMode::colour_burn: return 1 - divide_saturating(1 - below, above);
        case BlendMode::hard_light: return blend_hard_light(below, above);
        case BlendMode::soft_light: return blend_soft_light(below, above);
        case BlendMode::difference: return std::abs(below - above);
        case BlendMode::exclusion: return below + above - 2 * below * above;
        case BlendMode::addition: return std::min(below + above, 1.0);
        case BlendMode::subtract: return std::max(below - above, 0.0);
        case BlendMode::divide: return divide_saturating(below, above);
        default: return above;
    }
}

double get_luminosity(BlendColour colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

double get_saturation(BlendColour colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

// The hue of `colour`, with as much of `saturation` as fits at that `luminosity`.
BlendColour combine_components(BlendColour colour, double saturation, double luminosity) {
    const double mean = get_luminosity(colour);
    const auto [low, high] = std::ranges::minmax(colour);
    const double scale = high > low
                             ? std::min({saturation / (high - low), luminosity / (mean - low),
                                         (1 - luminosity) / (high - mean)})
                             : 0;
    for (double& channel : colour) {
        channel = luminosity + (channel - mean) * scale;
    }
    return colour;
}

BlendColour blend_colours(BlendColour below, BlendColour above, BlendMode mode) {
    if (mode >= BlendMode::hue && mode <= BlendMode::luminosity) {
        const bool is_colour = mode == BlendMode::colour;
        return combine_components(
            is_colour || mode == BlendMode::hue ? above : below,
            get_saturation(is_colour || mode == BlendMode::saturation ? above : below),
            get_luminosity(mode == BlendMode::luminosity ? above : below));
    }
    return {blend_channel(below[0], above[0], mode), blend_channel(below[1], above[1], mode),
            blend_channel(below[2], above[2], mode)};
}

}  // namespace

Rgba blend_pixel(Rgba backdrop, Rgba source, BlendMode mode, int opacity) {
    source.alpha = static_cast<std::uint8_t>(multiply_levels(source.alpha, opacity));
    if (backdrop.alpha == 0 || (source.alpha == 255 && mode == BlendMode::normal)) {
        return source;
    }
    const int alpha = source.alpha + backdrop.alpha - multiply_levels(source.alpha, backdrop.alpha);
    const BlendColour below{backdrop.red / 255.0, backdrop.green / 255.0, backdrop.blue / 255.0};
    const BlendColour above{source.red / 255.0, source.green / 255.0, source.blue / 255.0};
    const BlendColour blended = blend_colours(below, above, mode);
    const auto mix_channel = [&](int i) {
        const double top = std::lerp(above[i], blended[i], backdrop.alpha / 255.0);
        const double level = std::lerp(below[i], top, static_cast<double>(source.alpha) / alpha);
        return static_cast<std::uint8_t>(std::lround(255 * level));
    };
    return {mix_channel(0), mix_channel(1), mix_channel(2), static_cast<std::uint8_t>(alpha)};
}

}  // namespace engine
