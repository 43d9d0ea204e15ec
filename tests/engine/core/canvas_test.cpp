// Each routine is checked against an oracle that asks of every pixel: what colour should it be?
#include "engine/core/canvas.hpp"

#include <climits>
#include <map>

#include "engine/core/font.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace engine;

namespace {

using Wide = __int128_t;              // so that no sum or product of the oracles can overflow
using Paint = std::optional<Colour>;  // nothing where a pixel is left alone

constexpr int trials = 600;
constexpr Colour ink = 200;  // not among the random colours

bool contains(Rect box, Wide x, Wide y) {
    return x >= box.x && x < Wide{box.x} + box.w && y >= box.y && y < Wide{box.y} + box.h;
}

// Whether the pixel's centre is in the circle, in half pixels.
bool contains(Circle circle, Wide x, Wide y) {
    const Wide dx = 2 * (x - circle.x) + 1;
    const Wide dy = 2 * (y - circle.y) + 1;
    return circle.r > 0 && dx * dx + dy * dy <= 4 * Wide{circle.r} * circle.r;
}

template <class ShapeType>
bool is_on_outline(ShapeType shape, Wide x, Wide y) {
    return contains(shape, x, y) && !(contains(shape, x - 1, y) && contains(shape, x + 1, y) &&
                                      contains(shape, x, y - 1) && contains(shape, x, y + 1));
}

Paint paint_if(bool painted) {
    return painted ? Paint{ink} : std::nullopt;
}

// A noisy canvas of an odd size with a clip, and numbers to draw on it with.
class Trial {
public:
    explicit Trial(int seed) : seed_{seed}, random_{static_cast<std::uint32_t>(seed)} {
        canvas = make_noise({between(1, 50), between(1, 30)}, 16);
        clip_ = seed % 2 == 0 ? canvas.bounds() : choose_box();
        canvas.clip(clip_);
        before_ = canvas;
    }

    int between(int low, int high) { return random_.between(low, high); }

    // Usually from `low` to `high`, but sometimes very large, or at a limit of int.
    int choose_number(int low, int high) {
        switch (between(0, 24)) {
            case 0: return INT_MIN + between(0, 9);
            case 1: return INT_MAX - between(0, 9);
            case 2: return between(INT_MIN / 2, INT_MAX / 2);
            default: return between(low, high);
        }
    }

    Point choose_point() {
        return {choose_number(-20, canvas.width()), choose_number(-12, canvas.height())};
    }
    Rect choose_box() {
        return {choose_number(-9, 20), choose_number(-9, 12), choose_number(-2, 60),
                choose_number(-2, 40)};
    }

    // Some are very large, with an edge that still crosses the canvas.
    Circle choose_circle() {
        const Point at = choose_point();
        const int far = between(1, INT_MAX - 30);
        const int slant = far / 5;
        switch (between(0, 9)) {
            case 0: return {at.x, far, far - between(0, 20)};
            case 1: return {-far, at.y, far + between(0, 20)};
            case 2: return {3 * slant, -4 * slant, 5 * slant + between(0, 9)};
            default: return {at.x, at.y, choose_number(-2, 30)};
        }
    }

    Canvas make_noise(Point size, int colours) {
        Canvas noisy{size.x, size.y};
        for (int i = 0; i < size.x * size.y; ++i) {
            noisy.pixel(i % size.x, i / size.x, static_cast<Colour>(between(0, colours - 1)));
        }
        return noisy;
    }

    template <class Oracle>
    void expect(Oracle paint_at) const {
        for (int y = 0; y < canvas.height(); ++y) {
            for (int x = 0; x < canvas.width(); ++x) {
                const Paint paint = contains(clip_, x, y) ? paint_at(Wide{x}, Wide{y}) : Paint{};
                if (canvas.at(x, y) != paint.value_or(before_.at(x, y))) {
                    FAIL("trial " << seed_ << " is wrong at " << x << ',' << y);
                }
            }
        }
        SUCCEED();
    }

    Canvas canvas{0, 0};

private:
    int seed_;
    Random random_;
    Rect clip_{};
    Canvas before_{0, 0};
};

template <class Check>
void for_each_trial(Check check) {
    for (int seed = 0; seed < trials; ++seed) {
        Trial trial{seed};
        check(trial);
    }
}

template <class ShapeType>
void check_fill_or_outline(Trial& trial, ShapeType shape) {
    if (trial.between(0, 1) == 0) {
        trial.canvas.fill(shape, ink);
        trial.expect([&](Wide x, Wide y) { return paint_if(contains(shape, x, y)); });
    } else {
        trial.canvas.outline(shape, ink);
        trial.expect([&](Wide x, Wide y) { return paint_if(is_on_outline(shape, x, y)); });
    }
}

bool is_on_line(Point from, Point to, Wide x, Wide y) {
    const auto size = [](Wide length) { return length < 0 ? -length : length; };
    const Wide dx = Wide{to.x} - from.x;
    const Wide dy = Wide{to.y} - from.y;
    const Wide steps = std::max({size(dx), size(dy), Wide{1}});
    const Wide step = size(dx) >= size(dy) ? size(x - from.x) : size(y - from.y);
    const auto nearest = [&](Wide whole) {
        return (2 * size(whole) * step + steps) / (2 * steps) * (whole < 0 ? -1 : 1);
    };
    return step <= steps && x == from.x + nearest(dx) && y == from.y + nearest(dy);
}

// The rows of each character, straight from the font's file.
using Rows = std::array<std::string, glyph_height>;

std::map<std::string, Rows> read_glyphs() {
    const std::string file = test::read_contents(test::source_directory / "res/core/font.txt");
    const std::vector<Line> lines = list_content_lines(file);
    std::map<std::string, Rows> glyphs;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::size_t row = at % (glyph_height + 1);
        const std::vector<std::string_view> names = split_words(lines[at - row].text);
        for (std::size_t i = 0; i < names.size() && row > 0; ++i) {
            glyphs[std::string{names[i]}][row - 1] = split_words(lines[at].text).at(i);
        }
    }
    glyphs[" "].fill("..");
    for (const char* const unknown : {"é", "語", "🍬", "\t", "\x7f", "\xff", "\xe2\x96"}) {
        glyphs[unknown] = glyphs["?"];
    }
    return glyphs;
}

}  // namespace

TEST_CASE("Clearing paints every pixel whatever the clip") {
    Trial trial{1};
    trial.canvas.clear(ink);
    CHECK(std::ranges::count(trial.canvas.pixels(), ink) ==
          trial.canvas.width() * trial.canvas.height());
}

TEST_CASE("A pixel lands only where it is put") {
    for_each_trial([](Trial& trial) {
        const Point at = trial.choose_point();
        trial.canvas.pixel(at.x, at.y, ink);
        trial.expect([&](Wide x, Wide y) { return paint_if(x == at.x && y == at.y); });
    });
}

TEST_CASE("A line takes the nearest pixel at each step of its longer axis") {
    for_each_trial([](Trial& trial) {
        const Point from = trial.choose_point();
        const Point to = trial.between(0, 5) == 0 ? Point{~from.x, ~from.y} : trial.choose_point();
        trial.canvas.line(from, to, ink);
        trial.expect([&](Wide x, Wide y) { return paint_if(is_on_line(from, to, x, y)); });
    });
}

TEST_CASE("A box covers its pixels and its outline is their rim") {
    for_each_trial([](Trial& trial) { check_fill_or_outline(trial, trial.choose_box()); });
}

TEST_CASE("A circle covers the pixels whose centres it holds and its outline is their rim") {
    for_each_trial([](Trial& trial) { check_fill_or_outline(trial, trial.choose_circle()); });
}

TEST_CASE("A sprite or its silhouette shows all but its key in every flip") {
    const Flip flip = GENERATE(Flip::none, Flip::horizontal, Flip::vertical, Flip::both);
    for_each_trial([flip](Trial& trial) {
        const Rect cell{trial.between(0, 3), 1, trial.between(1, 35), trial.between(1, 18)};
        Canvas sheet = trial.make_noise({cell.x + cell.w + 1, cell.y + cell.h}, 4);
        sheet.pixel(cell.x, cell.y, colour::transparent);
        const auto key = static_cast<Colour>(trial.between(0, 4));
        const Sprite sprite{sheet, cell, key};
        const Point at = trial.choose_point();
        const bool as_silhouette = trial.between(0, 2) == 0;
        if (as_silhouette) {
            trial.canvas.silhouette(sprite, at.x, at.y, ink, flip);
        } else {
            trial.canvas.sprite(sprite, at.x, at.y, flip);
        }

        trial.expect([&](Wide x, Wide y) -> Paint {
            if (!contains(Rect{at.x, at.y, cell.w, cell.h}, x, y)) {
                return std::nullopt;
            }
            const int across = static_cast<int>(x - at.x);
            const int down = static_cast<int>(y - at.y);
            const Colour art =
                sheet.at(cell.x + (flips_across(flip) ? cell.w - 1 - across : across),
                         cell.y + (flips_down(flip) ? cell.h - 1 - down : down));
            const bool shows = art != key && art != colour::transparent;
            if (sprite.at(across, down, flip) != (shows ? art : Colour{colour::transparent})) {
                FAIL("the sprite reports a wrong pixel at " << across << ',' << down);
            }
            return shows && !as_silhouette ? art : paint_if(shows);
        });
    });
}

TEST_CASE("A sprite refuses a cell that is empty or leaves its sheet") {
    const Rect cell = GENERATE(Rect{0, 0, 0, 8}, Rect{-1, 0, 8, 8}, Rect{1, 0, INT_MAX, 8});
    CHECK_THROWS_AS(Sprite(Canvas{}, cell), std::out_of_range);
}

TEST_CASE("Text of any length shows the font's glyphs and a question mark for the unknown") {
    const std::map<std::string, Rows> glyphs = read_glyphs();
    for_each_trial([&](Trial& trial) {
        std::string line;
        Rows rows;
        for (int left = trial.between(0, trial.between(0, 3) == 0 ? 400 : 12); left > 0; --left) {
            const auto glyph =
                std::next(glyphs.begin(), trial.between(0, static_cast<int>(glyphs.size()) - 1));
            line += glyph->first;
            for (int y = 0; y < glyph_height; ++y) {
                rows[y] += glyph->second[y] + '.';
            }
        }
        const int width = static_cast<int>(rows[0].size());
        REQUIRE(text_width(line) == std::max(width - 1, 0));

        const Rect area{trial.choose_number(-width, 20), trial.choose_point().y, width,
                        glyph_height};
        trial.canvas.text(line, area.x, area.y, ink);
        trial.expect([&](Wide x, Wide y) {
            return paint_if(contains(area, x, y) &&
                            rows[static_cast<int>(y - area.y)][static_cast<int>(x - area.x)] ==
                                '@');
        });
    });
}

TEST_CASE("A copy brings the part of the area that its source has") {
    for_each_trial([](Trial& trial) {
        const bool whole_rows = trial.between(0, 3) == 0;
        const Canvas source = trial.make_noise({whole_rows ? trial.canvas.width() : 30, 20}, 200);
        const Rect area =
            whole_rows ? Rect{0, trial.choose_point().y, source.width(), 15} : trial.choose_box();
        const Point to = trial.between(0, 3) == 0 ? corner_of(area) : trial.choose_point();
        trial.canvas.copy(source, area, to);
        trial.expect([&](Wide x, Wide y) -> Paint {
            const Wide from_x = x - to.x + area.x;
            const Wide from_y = y - to.y + area.y;
            if (!contains(area, from_x, from_y) || !contains(source.bounds(), from_x, from_y)) {
                return std::nullopt;
            }
            return source.at(static_cast<int>(from_x), static_cast<int>(from_y));
        });
    });
}

TEST_CASE("RGBA has each pixel's palette colour in flat areas and noisy ones") {
    Palette palette;
    const Colour added = palette.index_of(0x123456);
    for_each_trial([&](Trial& trial) {
        trial.canvas.fill(trial.choose_box(), added);
        std::vector<std::uint8_t> expected;
        for (const Colour pixel : trial.canvas.pixels()) {
            std::ranges::copy(bytes_of(palette.colours()[pixel]), std::back_inserter(expected));
        }
        std::vector<std::uint8_t> rgba(expected.size());
        trial.canvas.to_rgba(palette, rgba);
        REQUIRE((rgba == expected));
    });
}
