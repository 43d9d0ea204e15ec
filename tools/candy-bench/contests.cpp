#include "tools/candy-bench/contests.hpp"

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tools/candy-bench/jobs.hpp"
#include "tools/candy-bench/sdl_painter.hpp"

namespace candy_bench {

using namespace engine;

namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr std::array<SdlSetting, 4> sdl_settings{{{8, false}, {8, true}, {32, false}, {32, true}}};
constexpr int smallest_radius = 2;
constexpr int largest_radius = 16;
constexpr int largest_box = 64;  // about a third of the pairs then hit

// The same two calls as SdlPainter has.
class CanvasPainter {
public:
    explicit CanvasPainter(const DrawingJob& job)
        : sprites_{job.sprites}, backdrop_{job.backdrop} {}

    void draw(const Scene& scene) {
        if (backdrop_) {
            canvas_.copy(*backdrop_, whole_screen, {0, 0});
        }
        for (const Stamp& stamp : scene.stamps) {
            canvas_.sprite(sprites_[stamp.sprite], stamp.at.x, stamp.at.y, stamp.flip);
        }
        for (const Patch& patch : scene.patches) {
            canvas_.fill(patch.box, patch.colour);
        }
        for (const Label& label : scene.labels) {
            canvas_.text(label.text, label.at.x, label.at.y, label.colour);
        }
        if (backdrop_) {
            canvas_.to_rgba(palette_, rgba_);
        }
    }

    Bytes rgba() {
        canvas_.to_rgba(palette_, rgba_);
        return rgba_;
    }

private:
    std::vector<Sprite> sprites_;
    std::optional<Canvas> backdrop_;
    Canvas canvas_;
    Palette palette_;
    Bytes rgba_ = Bytes(4 * canvas_.pixels().size());
};

template <class Painter>
Entrant painting(std::string name, const DrawingJob& job, const std::shared_ptr<Painter>& painter) {
    return {std::move(name),
            [painter, scenes = job.scenes](int part) { painter->draw(scenes[part]); },
            [painter] { return painter->rgba(); }};
}

Contest drawing_contest(std::string name, double target, int calls, const DrawingJob& job) {
    std::vector<Entrant> peers;
    for (const SdlSetting setting : sdl_settings) {
        const bool is_keyed = job.scenes[0].stamps.size() + job.scenes[0].labels.size() > 0;
        if (is_keyed || !setting.run_length_encoded) {
            peers.push_back(painting(
                concat("SDL2 ", setting.bits, "-bit", setting.run_length_encoded ? " RLE" : ""),
                job, std::make_shared<SdlPainter>(job, setting)));
        }
    }
    return {std::move(name), target, calls,
            painting("ours", job, std::make_shared<CanvasPainter>(job)), std::move(peers)};
}

// SDL2 has no circles, so the peer is the loop that anyone would write first.
void fill_pixel_by_pixel(Bytes& pixels, Circle circle, Colour colour) {
    const Rect square{circle.x - circle.r, circle.y - circle.r, 2 * circle.r, 2 * circle.r};
    const Rect seen = overlap_of(square, whole_screen);
    for (int y = seen.y; y < seen.y + seen.h; ++y) {
        for (int x = seen.x; x < seen.x + seen.w; ++x) {
            const int dx = 2 * (x - circle.x) + 1;
            const int dy = 2 * (y - circle.y) + 1;
            if (dx * dx + dy * dy <= 4 * circle.r * circle.r) {
                pixels[y * screen_width + x] = colour;
            }
        }
    }
}

// Makes a part's calls, each with its own item and its number within the part.
template <class Item, class Call>
std::function<void(int)> calling(const std::vector<Item>& items, const Call& call) {
    return [items, call](int part) {
        const Item* const first = &items[part * calls_in_a_scene];
        for (int i = 0; i < calls_in_a_scene; ++i) {
            call(first[i], i);
        }
    };
}

Contest circle_contest(double target) {
    Random random{1};
    std::vector<Circle> circles(parts_in_a_job * calls_in_a_scene);
    for (Circle& circle : circles) {
        circle = {random.between(0, screen_width), random.between(0, screen_height),
                  random.between(smallest_radius, largest_radius)};
    }
    const auto canvas = std::make_shared<Canvas>();
    const auto pixels = std::make_shared<Bytes>(canvas->pixels().size());
    const auto ours = [canvas](Circle circle, int i) {
        canvas->fill(circle, static_cast<Colour>(i));
    };
    const auto theirs = [pixels](Circle circle, int i) {
        fill_pixel_by_pixel(*pixels, circle, static_cast<Colour>(i));
    };
    const auto our_pixels = [canvas] {
        return Bytes{canvas->pixels().begin(), canvas->pixels().end()};
    };
    Contest contest{"circle",
                    target,
                    calls_in_a_scene,
                    {"ours", {}, our_pixels},
                    {{"per-pixel loop", {}, [pixels] { return *pixels; }}}};
    contest.ours.run = calling(circles, ours);
    contest.peers[0].run = calling(circles, theirs);
    return contest;
}

template <class Box, class Test>
Entrant testing_boxes(std::string name, Test test) {
    Random random{1};
    std::vector<std::array<Box, 2>> pairs(parts_in_a_job * calls_in_a_scene);
    for (std::array<Box, 2>& pair : pairs) {
        for (Box& box : pair) {
            box = {random.between(0, largest_box), random.between(0, largest_box),
                   random.between(1, largest_box), random.between(1, largest_box)};
        }
    }
    const auto hits = std::make_shared<std::array<bool, calls_in_a_scene>>();
    const auto call = [hits, test](const std::array<Box, 2>& pair, int i) {
        (*hits)[i] = test(pair[0], pair[1]);
    };
    Entrant entrant{.name = std::move(name), .run = {}, .outcome = {}};
    entrant.run = calling(pairs, call);
    entrant.outcome = [hits] { return Bytes{hits->begin(), hits->end()}; };
    return entrant;
}

Contest hit_contest(double target) {
    const auto ours = [](Rect a, Rect b) { return is_hit(a, b); };
    const auto theirs = [](const SDL_Rect& a, const SDL_Rect& b) {
        return SDL_HasIntersection(&a, &b) == SDL_TRUE;
    };
    return {"is_hit",
            target,
            calls_in_a_scene,
            testing_boxes<Rect>("ours", ours),
            {testing_boxes<SDL_Rect>("SDL_HasIntersection", theirs)}};
}

}  // namespace

std::vector<Contest> all_contests() {
    constexpr int calls = calls_in_a_scene;
    return {drawing_contest("sprite8", 4, calls, sprite_job(8, Placing::inside)),
            drawing_contest("sprite8_clipped", 4, calls, sprite_job(8, Placing::over_an_edge)),
            drawing_contest("sprite8_flipped", 4, calls, sprite_job(8, Placing::flipped)),
            drawing_contest("sprite16", 4, calls, sprite_job(16, Placing::inside)),
            drawing_contest("rect", 4, calls, rect_job()),
            drawing_contest("tilemap", 4, 1, tilemap_job()),
            drawing_contest("text", 10, calls, text_job()),
            circle_contest(5),
            drawing_contest("frame", 4, 1, frame_job()),
            hit_contest(2)};
}

}  // namespace candy_bench
