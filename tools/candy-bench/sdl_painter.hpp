#pragma once

#include <SDL_surface.h>

#include <array>
#include <memory>

#include "tools/candy-bench/scene.hpp"

namespace candy_bench {

// Which of these is fastest differs from job to job, so all are timed.
struct SdlSetting {
    int bits;  // for each pixel: 8 is a palette index, and 32 is RGBA with nothing left to convert
    bool run_length_encoded;
};

// Draws a job with SDL2's software surfaces. Whatever can be prepared is prepared before the
// timing: a surface for each flip of each sprite and for each colour of each glyph, all in the
// format of the screen.
class SdlPainter {
public:
    SdlPainter(const DrawingJob& job, SdlSetting setting);

    void draw(const Scene& scene);
    std::vector<std::uint8_t> rgba();

private:
    struct Freer {
        void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    };
    using Surface = std::unique_ptr<SDL_Surface, Freer>;

    static Surface surface_of(const engine::Canvas& picture, int bits);
    Surface keyed_surface_of(const engine::Canvas& picture) const;
    void blit(const Surface& surface, engine::Point at);
    SDL_Surface& screen_as_rgba();

    SdlSetting setting_;
    Surface screen_;
    Surface converted_;
    Surface backdrop_;
    std::vector<std::array<Surface, 4>> sprites_;                                // by flip
    std::array<std::array<Surface, 128>, engine::fixed_colours.size()> glyphs_;  // by colour
    std::array<Uint32, engine::fixed_colours.size()> pixel_values_{};
};

}  // namespace candy_bench
