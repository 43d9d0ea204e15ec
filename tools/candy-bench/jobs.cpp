#include "tools/candy-bench/jobs.hpp"

#include "engine/core/font.hpp"
#include "engine/core/pixel_art.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "game/hop/level.hpp"
#include "game/hunt/art.hpp"
#include "tools/candy-bench/contest.hpp"

namespace candy_bench {

using namespace engine;

namespace {

constexpr int cell_size = 8;
constexpr int smallest_rect = 2;
constexpr int largest_rect = 24;
constexpr int label_length = 20;

// A moment of Arcade with all five ghosts out, just after a candy has popped one of them.
constexpr int bodies_in_a_frame = 7;
constexpr int sparks_in_a_frame = 23;

// Every cell of a sheet that has something in it.
std::vector<Sprite> sprites_of(const Canvas& sheet, int size) {
    std::vector<Sprite> sprites;
    for (int y = 0; y + size <= sheet.height(); y += size) {
        for (int x = 0; x + size <= sheet.width(); x += size) {
            if (sheet.at(x + size / 2, y + size / 2) != colour::transparent) {
                sprites.emplace_back(sheet, Rect{x, y, size, size});
            }
        }
    }
    return sprites;
}

// The boy, the ghosts and the candy, enlarged to this size.
std::vector<Sprite> hunt_sprites(int size) {
    const Canvas& sheet = game::hunt::built_in_sheet();
    const int zoom = size / cell_size;
    Canvas large{sheet.width() * zoom, sheet.height() * zoom};
    for (int y = 0; y < large.height(); ++y) {
        for (int x = 0; x < large.width(); ++x) {
            large.pixel(x, y, sheet.at(x / zoom, y / zoom));
        }
    }
    return sprites_of(large, size);
}

// Adds scenes to a job, one for each part.
class Composer {
public:
    explicit Composer(std::vector<Sprite> sprites = {}) { job_.sprites = std::move(sprites); }

    template <class AddCall>
    DrawingJob compose(int calls, AddCall add_call) {
        job_.scenes.resize(parts_in_a_job);
        for (Scene& scene : job_.scenes) {
            for (int call = 0; call < calls; ++call) {
                add_call(scene);
            }
        }
        return job_;
    }

    int between(int low, int high) { return random_.between(low, high); }
    int sprite() { return between(0, static_cast<int>(job_.sprites.size()) - 1); }
    Colour colour() { return static_cast<Colour>(between(0, fixed_colours.size() - 1)); }

    Point inside(int width, int height) {
        return {between(0, screen_width - width), between(0, screen_height - height)};
    }

    Point over_an_edge(int size) {
        const Point at = inside(size, size);
        const int overhang = between(1, size - 1);
        const std::array<Point, 4> places{{{-overhang, at.y},
                                           {at.x, -overhang},
                                           {screen_width - size + overhang, at.y},
                                           {at.x, screen_height - size + overhang}}};
        return places[between(0, 3)];
    }

    Patch patch(int width, int height) {
        const Point at = inside(width, height);
        return {{at.x, at.y, width, height}, colour()};
    }

private:
    Random random_{1};
    DrawingJob job_;
};

// With a shadow, as the HUD writes.
void add_shadowed(Scene& scene, const Label& label) {
    scene.labels.push_back({label.text, {label.at.x, label.at.y + 1}, colour::black});
    scene.labels.push_back(label);
}

// With a black rim, as the points that float up from a candy are written.
void add_outlined(Scene& scene, const Label& label) {
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            scene.labels.push_back({label.text, {label.at.x + dx, label.at.y + dy}, colour::black});
        }
    }
    scene.labels.push_back(label);
}

}  // namespace

DrawingJob sprite_job(int size, Placing placing) {
    Composer pick{hunt_sprites(size)};
    return pick.compose(calls_in_a_scene, [&](Scene& scene) {
        scene.stamps.push_back(
            {pick.sprite(),
             placing == Placing::over_an_edge ? pick.over_an_edge(size) : pick.inside(size, size),
             placing == Placing::flipped ? static_cast<Flip>(pick.between(1, 3)) : Flip::none});
    });
}

DrawingJob rect_job() {
    Composer pick;
    return pick.compose(calls_in_a_scene, [&](Scene& scene) {
        const int width = pick.between(smallest_rect, largest_rect);
        scene.patches.push_back(pick.patch(width, pick.between(smallest_rect, largest_rect)));
    });
}

DrawingJob text_job() {
    Composer pick;
    return pick.compose(calls_in_a_scene, [&](Scene& scene) {
        std::string text(label_length, ' ');
        for (char& character : text) {
            character = static_cast<char>(pick.between(' ', '~'));
        }
        scene.labels.push_back({text, pick.inside(text_width(text), glyph_height), pick.colour()});
    });
}

// Hop's tiles over the whole screen, scrolled so that those at the edges are cut.
DrawingJob tilemap_job() {
    Composer pick{sprites_of(game::hop::resources.load_art("terrain"), cell_size)};
    return pick.compose(1, [&](Scene& scene) {
        const Point scroll{pick.between(0, cell_size - 1), pick.between(0, cell_size - 1)};
        for (int y = -scroll.y; y < screen_height; y += cell_size) {
            for (int x = -scroll.x; x < screen_width; x += cell_size) {
                scene.stamps.push_back({pick.sprite(), {x, y}});
            }
        }
    });
}

DrawingJob frame_job() {
    Composer pick{hunt_sprites(cell_size)};
    DrawingJob job = pick.compose(1, [&](Scene& scene) {
        for (int i = 0; i < bodies_in_a_frame; ++i) {
            scene.stamps.push_back({pick.sprite(), pick.inside(cell_size, cell_size),
                                    static_cast<Flip>(pick.between(0, 1))});
        }
        for (int i = 0; i < sparks_in_a_frame; ++i) {
            scene.patches.push_back(pick.patch(1 + i % 2, 1 + i % 2));
        }
        for (const char* const text : {"+30", "graze!", "Level up!"}) {
            add_outlined(scene, {text, pick.inside(text_width(text), glyph_height), pick.colour()});
        }
        add_shadowed(scene, {concat("Score ", pick.between(100, 3000)), {2, 2}, colour::white});
        add_shadowed(scene, {"***", {43, 2}, colour::red});
        add_shadowed(scene, {concat('L', pick.between(5, 9)), {65, 2}, colour::sky});
        add_shadowed(scene, {"o shrunken", {118, 2}, colour::mint});
    });
    game::hunt::draw_lawn(job.backdrop.emplace());
    return job;
}

}  // namespace candy_bench
