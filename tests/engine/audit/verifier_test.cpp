#include "engine/audit/verifier.hpp"

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"

using engine::CaseShapes;
using engine::Rect;

namespace {

using BoxTest = std::function<bool(Rect, Rect)>;

// "pass", or the diagnosis and the smallest counterexample.
std::string verify_box_test(const BoxTest& function, CaseShapes shapes = CaseShapes::rectangles) {
    static const std::array cases{make_collision_cases(CaseShapes::rectangles),
                                  make_collision_cases(CaseShapes::squares)};
    const auto failure = find_counterexample(cases[std::to_underlying(shapes)], function);
    if (!failure) {
        return "pass";
    }
    const auto [a, b, is_hit_expected] = failure->test_case;
    return engine::concat(get_diagnosis_name(failure->diagnosis), ": ", a.x, ' ', a.y, ' ', a.w,
                          ' ', a.h, ", ", b.x, ' ', b.y, ' ', b.w, ' ', b.h);
}

// The bits of `inclusive_mask` turn each of the four inequalities from < into <=.
bool test_four_inequalities(Rect a, Rect b, int inclusive_mask) {
    const auto get_slack = [inclusive_mask](int index) { return inclusive_mask >> index & 1; };
    return a.x < b.x + b.w + get_slack(0) && b.x < a.x + a.w + get_slack(1) &&
           a.y < b.y + b.h + get_slack(2) && b.y < a.y + a.h + get_slack(3);
}

bool overlap_in_x(Rect a, Rect b) {
    return overlap_across(edges_of(a), edges_of(b));
}

bool overlap_in_y(Rect a, Rect b) {
    return overlap_down(edges_of(a), edges_of(b));
}

bool contains_corner_pixel(Rect container, Rect box) {
    const auto contains_pixel = [=](int x, int y) { return is_hit(container, Rect{x, y, 1, 1}); };
    return contains_pixel(box.x, box.y) || contains_pixel(box.x + box.w - 1, box.y) ||
           contains_pixel(box.x, box.y + box.h - 1) ||
           contains_pixel(box.x + box.w - 1, box.y + box.h - 1);
}

}  // namespace

TEST_CASE("is_hit passes the cases of hitbox-check") {
    CHECK(verify_box_test([](Rect a, Rect b) { return is_hit(a, b); }) == "pass");
}

TEST_CASE("The cases have every pair of small boxes and all 225 hits of two 8x8 boxes") {
    const auto cases = make_collision_cases(CaseShapes::rectangles);
    CHECK(cases.size() == 57'132);
    CHECK(std::ranges::count_if(cases, [](auto pair) { return pair.a.w <= 3; }) == 225 * 225);
    CHECK(std::ranges::count_if(
              cases, [](auto pair) { return pair.a.w == 8 && pair.is_hit_expected; }) == 225);
    CHECK(make_collision_cases(CaseShapes::squares).size() == 7'756);
}

TEST_CASE("Any inclusive inequality is diagnosed - also in an inverted function") {
    const int mask = GENERATE(range(0, 16));
    CAPTURE(mask);
    CHECK_THAT(verify_box_test([=](Rect a, Rect b) { return test_four_inequalities(a, b, mask); }),
               mentions(mask == 0 ? "pass" : "inclusive-edges"));
    CHECK(verify_box_test([=](Rect a, Rect b) { return !test_four_inequalities(a, b, mask); }) ==
          "inverted: 0 0 1 1, 0 0 1 1");
}

TEST_CASE("Each common mistake gets its diagnosis and its smallest counterexample") {
    CHECK(verify_box_test([](Rect a, Rect b) { return test_four_inequalities(a, b, 15); }) ==
          "inclusive-edges: 0 0 1 1, 1 0 1 1");
    CHECK(verify_box_test(overlap_in_x) == "one-axis: 0 0 1 1, 0 1 1 1");
    CHECK(verify_box_test(overlap_in_y) == "one-axis: 0 0 1 1, 1 0 1 1");
    CHECK(verify_box_test([](Rect a, Rect b) {
              return overlap_in_x(a, b) || overlap_in_y(a, b);
          }) == "or-instead-of-and: 0 0 1 1, 1 0 1 1");
    CHECK(verify_box_test([](Rect, Rect) { return true; }) ==
          "or-instead-of-and: 0 0 1 1, 1 0 1 1");
    CHECK(verify_box_test([](Rect a, Rect b) {
              return is_hit(Rect{a.x, a.y, b.w, b.h}, Rect{b.x, b.y, a.w, a.h});
          }) == "swapped-sizes: 0 0 1 1, 1 0 2 1");
    CHECK(verify_box_test(contains_corner_pixel) == "corners-only: 1 0 1 1, 0 0 3 1");
    CHECK(verify_box_test([](Rect a, Rect b) { return contains_corner_pixel(b, a); }) ==
          "corners-only: 0 0 3 1, 1 0 1 1");
}

TEST_CASE("Testing the corners of both boxes is right only for squares") {
    const BoxTest test_both = [](Rect a, Rect b) {
        return contains_corner_pixel(a, b) || contains_corner_pixel(b, a);
    };
    CHECK(verify_box_test(test_both) == "corners-only: 0 1 3 1, 1 0 1 3");
    CHECK(verify_box_test(test_both, CaseShapes::squares) == "pass");
}

TEST_CASE("A mistake that matches no model is diagnosed as other") {
    CHECK(verify_box_test([](Rect, Rect) { return false; }) == "other: 0 0 1 1, 0 0 1 1");
    CHECK(verify_box_test([](Rect a, Rect b) { return a.x >= 0 && is_hit(a, b); }) ==
          "other: -1 0 1 1, -1 0 1 1");
    CHECK_THAT(verify_box_test([](Rect a, Rect b) { return a.w != 8 && is_hit(a, b); }),
               mentions("other: 76 56 8 8"));

    const auto failure =
        find_counterexample(make_collision_cases(CaseShapes::squares),
                            [](Rect a, Rect b) { return a.x <= b.x + b.w && b.x <= a.x + a.w; });
    REQUIRE(failure);
    CHECK(failure->diagnosis == engine::Diagnosis::other);
    CHECK(failure->diagnosis_with_inclusive_edges == engine::Diagnosis::one_axis);
}
