#include <map>
#include <random>
#include <set>

#include "engine/audit/best_boxes.hpp"
#include "engine/audit/offset_map.hpp"
#include "game/hunt/art.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using game::hunt::Cell;

namespace {

Sprite make_sprite(int size, const std::vector<Rect>& blocks) {
    Canvas art{size, size, colour::transparent};
    for (const Rect block : blocks) {
        art.fill(block, colour::white);
    }
    return {art, art.bounds()};
}

std::vector<Point> list_pixels(const Sprite& sprite) {
    std::vector<Point> pixels;
    for (int y = 0; y < sprite.height(); ++y) {
        for (int x = 0; x < sprite.width(); ++x) {
            if (sprite.at(x, y) != colour::transparent) {
                pixels.push_back({x, y});
            }
        }
    }
    return pixels;
}

std::vector<Rect> list_boxes_in(Size size) {
    std::vector<Rect> boxes;
    for_each_pixel({0, 0, size.w, size.h}, [&](Point first) {
        for_each_pixel({1, 1, size.w - first.x, size.h - first.y}, [&](Point extent) {
            boxes.push_back({first.x, first.y, extent.x, extent.y});
        });
    });
    return boxes;
}

int find_most_hits_by_brute_force(const OverlapMap& map) {
    int most = 0;
    for (const Rect a : list_boxes_in(map.get_size_a())) {
        for (const Rect b : list_boxes_in(map.get_size_b())) {
            const Counts counts = count_verdicts(map, BoxPair{a, b});
            most = std::max(most, counts.phantoms == 0 ? counts.hits() : 0);
        }
    }
    return most;
}

std::vector<Sprite> make_random_frames(Size size, int frame_count, int dot_count,
                                       std::mt19937& random) {
    std::vector<Sprite> frames;
    while (std::ssize(frames) < frame_count) {
        Canvas art{size.w, size.h, colour::transparent};
        for (int dot = 0; dot < dot_count; ++dot) {
            const auto x = static_cast<int>(random() % size.w);
            art.pixel(x, static_cast<int>(random() % size.h), colour::white);
        }
        frames.emplace_back(art, art.bounds());
    }
    return frames;
}

std::optional<BoxPair> find_best_pair(const Sprite& a, const Sprite& b) {
    return find_best_boxes(OverlapMap{a, b}, {&a, 1}, {&b, 1});
}

// Each frame in a column of the built-in sheet, as drawn and mirrored.
std::vector<Sprite> get_built_in_frames(Cell column) {
    std::vector<Sprite> frames;
    const Canvas& sheet = game::hunt::built_in_sheet();
    for (int y = 0; y < sheet.height(); y += 8) {
        const Sprite frame{sheet, {static_cast<int>(column) * 8, y, 8, 8}};
        for (const Flip flip : {Flip::none, Flip::horizontal}) {
            Canvas art{8, 8, colour::transparent};
            art.sprite(frame, 0, 0, flip);
            if (!list_pixels(frame).empty()) {
                frames.emplace_back(art, art.bounds());
            }
        }
    }
    REQUIRE_FALSE(frames.empty());
    return frames;
}

const Sprite solid_7 = make_sprite(8, {{0, 0, 7, 7}});
const Sprite solid_6 = make_sprite(8, {{0, 0, 6, 6}});

}  // namespace

TEST_CASE("The lesson's boy and candy have 81 phantoms among 225 hits") {
    const OverlapMap map{solid_7, solid_6};
    CHECK(count_verdicts(map, 0) == Counts{.true_hits = 144, .phantoms = 81, .misses = 0});
    CHECK(count_verdicts(map, 1) == Counts{.true_hits = 121, .phantoms = 0, .misses = 23});
    CHECK(max_inset(map) == 3);
}

TEST_CASE("An offset is the position of b as seen from a") {
    const OverlapMap map{solid_7, solid_6};
    CHECK(verdict_at(map, 0, {6, 0}) == Verdict::true_hit);
    CHECK(verdict_at(map, 0, {-6, 0}) == Verdict::phantom);
    CHECK(verdict_at(map, 2, {0, 6}) == Verdict::miss);
    CHECK(verdict_at(map, 2, {0, -6}) == Verdict::clear);
    CHECK_FALSE(map.touches({8, 0}));
    CHECK_FALSE(map.touches({0, std::numeric_limits<int>::min()}));
}

TEST_CASE("The overlap map agrees with comparing every pixel with every other") {
    const int side = GENERATE(1, 2, 7, 8, 32, 33, 63, 65, 130);
    std::mt19937 random{static_cast<std::uint32_t>(side)};
    const std::vector<Sprite> a = make_random_frames({side, side / 2 + 1}, 2, side, random);
    const std::vector<Sprite> b = make_random_frames({side / 3 + 32, side}, 3, side, random);
    std::map<std::pair<int, int>, int> expected;
    std::vector<int> expected_by_frame_b(b.size());
    for (const Sprite& frame_a : a) {
        for (std::size_t index = 0; index < b.size(); ++index) {
            std::set<std::pair<int, int>> offsets;
            const std::vector<Point> pixels_b = list_pixels(b[index]);
            for (const Point p : list_pixels(frame_a)) {
                for (const Point q : pixels_b) {
                    offsets.insert({p.x - q.x, p.y - q.y});
                }
            }
            for (const auto& offset : offsets) {
                ++expected[offset];
                ++expected_by_frame_b[index];
            }
        }
    }
    const OverlapMap map{a, b};
    CHECK(std::ranges::equal(map.get_overlaps_by_frame_b(), expected_by_frame_b));
    CHECK(std::ranges::all_of(expected, [&](const auto& entry) {
        return map.count_overlapping_pairs({entry.first.first, entry.first.second}) == entry.second;
    }));
}

TEST_CASE("The frames of an animation must have one size") {
    const std::vector frames{solid_7, make_sprite(9, {})};
    CHECK_THROWS_AS(OverlapMap(frames, frames), std::invalid_argument);
}

TEST_CASE("No pair of boxes beats the best for any sizes and frames") {
    std::mt19937 random{1};
    const auto choose = [&random](int high) { return 1 + static_cast<int>(random() % high); };
    const auto choose_frames = [&] {
        const Size size{choose(5), choose(4)};
        const int frame_count = choose(2);
        return make_random_frames(size, frame_count, choose(10), random);
    };
    for (int round = 0; round < 80; ++round) {
        const std::vector<Sprite> a = choose_frames();
        const std::vector<Sprite> b = choose_frames();
        const OverlapMap map{a, b};
        const BoxPair best = find_best_boxes(map, a, b).value_or(BoxPair{});
        const BoxPair cells = inset_boxes(map, 0);
        CAPTURE(round);
        CHECK(BoxPair{overlap_of(best.a, cells.a), overlap_of(best.b, cells.b)} == best);
        CHECK(count_verdicts(map, best).phantoms == 0);
        CHECK(count_verdicts(map, best).hits() == find_most_hits_by_brute_force(map));
    }
}

TEST_CASE("The best boxes of two solid blocks are the blocks themselves") {
    const Rect wide{1, 9, 12, 3};
    const Rect tall{10, 0, 2, 15};
    CHECK(find_best_pair(make_sprite(16, {wide}), make_sprite(16, {tall})) == BoxPair{wide, tall});
}

TEST_CASE("The best box leaves out an antenna and does not trim the other sprite for it") {
    const Rect body{2, 6, 12, 10};
    const Rect block{4, 4, 4, 8};
    CHECK(find_best_pair(make_sprite(16, {body, {7, 4, 1, 2}}), make_sprite(16, {block})) ==
          BoxPair{body, block});
}

TEST_CASE("An empty sprite has no best box") {
    CHECK_FALSE(find_best_pair(solid_7, make_sprite(8, {})).has_value());
}

TEST_CASE("No frame of the built-in boy has a phantom hit with a ghost or a candy at inset 2") {
    const std::vector<Sprite> others = get_built_in_frames(GENERATE(Cell::ghost, Cell::candy));
    for (const Sprite& boy : get_built_in_frames(Cell::boy)) {
        for (const Sprite& other : others) {
            REQUIRE(count_verdicts(OverlapMap{boy, other}, 2).phantoms == 0);
        }
    }
}

TEST_CASE("Each square of the offset map looks like the swatch of its verdict") {
    const int size = GENERATE(1, 3, 8);
    const OverlapMap map{solid_7, solid_6};
    const BoxPair boxes{{2, 0, 6, 8}, {0, 0, 4, 8}};
    const Point corner{5, 2};
    Canvas canvas{130, 130};
    draw_offset_map(canvas, corner, size, map, boxes);
    std::set<Verdict> seen;
    for (const Point offset : {Point{0, 0}, Point{7, 0}, Point{-4, 0}, Point{-7, -7}}) {
        Canvas square{size, size};
        Canvas swatch{size, size};
        square.copy(canvas, square_of_offset(corner, size, map, offset), {0, 0});
        draw_swatch(swatch, swatch.bounds(), size, verdict_at(map, boxes, offset));
        CHECK(square == swatch);
        seen.insert(verdict_at(map, boxes, offset));
    }
    CHECK(seen.size() == 4);
}

TEST_CASE("From three pixels up the verdicts differ in shape even with no colour at all") {
    const int size = GENERATE(range(3, 30));
    std::set<std::vector<bool>> shapes;
    for (const Verdict verdict :
         {Verdict::clear, Verdict::true_hit, Verdict::phantom, Verdict::miss}) {
        Canvas swatch{size, size};
        draw_swatch(swatch, swatch.bounds(), size, verdict);
        std::vector<bool> bright;
        for (const Colour pixel : swatch.pixels()) {
            bright.push_back(pixel != colour::black && pixel != colour::navy);
        }
        shapes.insert(bright);
    }
    CHECK(shapes.size() == 4);
}
