#include "tools/candy-bench/sdl_painter.hpp"

#include <bit>
#include <stdexcept>

#include "engine/core/font.hpp"
#include "engine/core/text.hpp"

namespace candy_bench {

using namespace engine;

namespace {

constexpr Rgb key_rgb = 0xff00ff;  // stands for transparent, and is none of the fixed colours

Uint32 pixel_value(Colour index, int bits) {
    const Rgb rgb = index == colour::transparent ? key_rgb : fixed_colours.at(index);
    return bits == 8 ? index : std::bit_cast<Uint32>(bytes_of(rgb));
}

Canvas picture_of(const Sprite& sprite, Flip flip) {
    Canvas picture{sprite.width(), sprite.height()};
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            picture.pixel(x, y, sprite.at(x, y, flip));
        }
    }
    return picture;
}

Canvas picture_of(char character, Colour ink) {
    const std::string text{character};
    Canvas picture{text_width(text), glyph_height, colour::transparent};
    picture.text(text, 0, 0, ink);
    return picture;
}

}  // namespace

SdlPainter::SdlPainter(const DrawingJob& job, SdlSetting setting)
    : setting_{setting},
      screen_{surface_of(Canvas{}, setting.bits)},
      converted_{surface_of(Canvas{}, 32)},
      backdrop_{job.backdrop ? surface_of(*job.backdrop, setting.bits) : nullptr} {
    for (const Sprite& sprite : job.sprites) {
        std::array<Surface, 4>& flips = sprites_.emplace_back();
        for (std::size_t flip = 0; flip < flips.size(); ++flip) {
            flips[flip] = keyed_surface_of(picture_of(sprite, static_cast<Flip>(flip)));
        }
    }
    for (const Scene& scene : job.scenes) {
        for (const Label& label : scene.labels) {
            for (const char character : label.text) {
                if (Surface& glyph = glyphs_.at(label.colour).at(character); !glyph) {
                    glyph = keyed_surface_of(picture_of(character, label.colour));
                }
            }
        }
    }
    for (std::size_t i = 0; i < pixel_values_.size(); ++i) {
        pixel_values_[i] = pixel_value(static_cast<Colour>(i), setting.bits);
    }
}

void SdlPainter::draw(const Scene& scene) {
    if (backdrop_) {
        blit(backdrop_, {0, 0});
    }
    for (const Stamp& stamp : scene.stamps) {
        blit(sprites_[stamp.sprite][static_cast<std::size_t>(stamp.flip)], stamp.at);
    }
    for (const Patch& patch : scene.patches) {
        const SDL_Rect box{patch.box.x, patch.box.y, patch.box.w, patch.box.h};
        SDL_FillRect(screen_.get(), &box, pixel_values_[patch.colour]);
    }
    for (const Label& label : scene.labels) {
        Point at = label.at;
        for (const char character : label.text) {
            const Surface& glyph = glyphs_[label.colour][character];
            if (character != ' ') {
                blit(glyph, at);
            }
            at.x += glyph->w + 1;
        }
    }
    if (backdrop_) {
        screen_as_rgba();
    }
}

std::vector<std::uint8_t> SdlPainter::rgba() {
    const SDL_Surface& surface = screen_as_rgba();
    const auto* const bytes = static_cast<const std::uint8_t*>(surface.pixels);
    return {bytes, bytes + surface.pitch * surface.h};
}

SdlPainter::Surface SdlPainter::surface_of(const Canvas& picture, int bits) {
    Surface surface{SDL_CreateRGBSurfaceWithFormat(
        0, picture.width(), picture.height(), bits,
        bits == 8 ? SDL_PIXELFORMAT_INDEX8 : SDL_PIXELFORMAT_RGBA32)};
    if (!surface) {
        throw std::runtime_error{concat("SDL2 cannot make a surface: ", SDL_GetError())};
    }
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    for (int i = 0; i < std::ssize(fixed_colours) && bits == 8; ++i) {
        const auto entry = std::bit_cast<SDL_Color>(bytes_of(fixed_colours[i]));
        SDL_SetPaletteColors(surface->format->palette, &entry, i, 1);
    }
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const SDL_Rect pixel{x, y, 1, 1};
            SDL_FillRect(surface.get(), &pixel, pixel_value(picture.at(x, y), bits));
        }
    }
    return surface;
}

SdlPainter::Surface SdlPainter::keyed_surface_of(const Canvas& picture) const {
    Surface surface = surface_of(picture, setting_.bits);
    SDL_SetColorKey(surface.get(), SDL_TRUE, pixel_value(colour::transparent, setting_.bits));
    SDL_SetSurfaceRLE(surface.get(), setting_.run_length_encoded ? 1 : 0);
    return surface;
}

void SdlPainter::blit(const Surface& surface, Point at) {
    SDL_Rect place{at.x, at.y, 0, 0};
    SDL_BlitSurface(surface.get(), nullptr, screen_.get(), &place);
}

SDL_Surface& SdlPainter::screen_as_rgba() {
    if (setting_.bits == 32) {
        return *screen_;
    }
    SDL_BlitSurface(screen_.get(), nullptr, converted_.get(), nullptr);
    return *converted_;
}

}  // namespace candy_bench
