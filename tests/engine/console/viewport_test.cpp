#include "engine/console/viewport.hpp"

#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("Whole-number scaling centres the largest whole multiple") {
    CHECK(compute_viewport(640, 480, Scaling::whole) == Rect{0, 0, 640, 480});
    CHECK(compute_viewport(1366, 768, Scaling::whole) == Rect{203, 24, 960, 720});
}

TEST_CASE("Fitted scaling fills one axis and keeps the proportions") {
    CHECK(compute_viewport(1366, 768, Scaling::fit) == Rect{171, 0, 1024, 768});
    CHECK(compute_viewport(200, 900, Scaling::fit) == Rect{0, 375, 200, 150});
}

TEST_CASE("A window smaller than the screen still shows all of it") {
    CHECK(compute_viewport(80, 100, Scaling::whole) == Rect{0, 20, 80, 60});
}

TEST_CASE("A pixel of the window maps to the pixel of the screen under it") {
    const Rect viewport = compute_viewport(500, 400, Scaling::whole);
    CHECK(to_screen_pixel({10, 20}, viewport) == Point{0, 0});
    CHECK(to_screen_pixel({489, 379}, viewport) == Point{159, 119});
    CHECK(to_screen_pixel({9, 20}, viewport) == Point{-1, -1});
    CHECK(to_screen_pixel({0, 0}, compute_viewport(1, 1, Scaling::fit)) == Point{-1, -1});
}
