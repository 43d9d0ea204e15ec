#include "game/lab/sweep.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using test::Player;

TEST_CASE("The Lab shows the inequalities and the three verdicts as the boy moves") {
    test::MemoryHost host;
    Player player{host};
    player.type("up up up up enter");
    CHECK(player.sees("phantom hit"));
    CHECK(player.sees("apart"));
    CHECK_FALSE(player.sees("false"));
    player.type("left left");
    CHECK(player.sees("10 < 10"));
    CHECK(player.sees("false"));
    player.type("right right right right right down down");
    CHECK(player.sees("touching"));

    player.type("enter");
    CHECK(player.sees("3² + 3² = 18"));
    CHECK(player.sees("18 < 64"));
    player.type("h");
    CHECK(player.sees("18 < 36"));
}

TEST_CASE("The Lab's quiz shows a pair's name only after the guess") {
    test::MemoryHost host;
    Player player{host};
    player.type("up up up up enter enter enter enter");
    for (const auto& [name, is_hit] : {std::pair{"Overlapping", true},
                                       {"Apart", false},
                                       {"One inside the other", true},
                                       {"Same column", false},
                                       {"Edges touching", false},
                                       {"One corner inside", true}}) {
        CAPTURE(name);
        CHECK_FALSE(player.sees(name));
        CHECK_FALSE(player.sees("true"));
        CHECK_FALSE(player.get_output().status.contains(name));
        player.type("enter");
        CHECK(player.sees(name));
        CHECK(player.sees(is_hit ? "Right: they hit" : "Wrong: they miss"));
        player.type("enter");
    }
    CHECK(player.sees("Lab 1 of 4"));
}

TEST_CASE("The Lab's exhaustive test runs again after each edit and shows the counterexample") {
    const auto [keys, result, counterexample] =
        GENERATE(table<std::string, std::string, std::string>({
            {"right", "inclusive-edges", "A 1×1 at 1,0 and B 1×1 at 0,0 must not hit"},
            {"left", "Wrong in", "A 1×1 at 1,0 and B 1×1 at 0,0 must not hit"},
            {"left down left", "one-axis", "A 1×1 at 0,0 and B 1×1 at 1,0 must not hit"},
            {"pad_up pad_up pad_right", "or-instead-of-and", "A 1×1 at 0,0 and B 1×1 at 1,0"},
            {"pad_up pad_left", "swapped-sizes", "A 1×1 at 0,0 and B 2×1 at 1,0 must not hit"},
        }));
    CAPTURE(keys);
    test::MemoryHost host;
    Player player{host};
    player.type("up up up up enter enter enter");
    player.type(keys);
    CHECK(player.sees("Tested"));
    player.wait(60);
    CHECK(player.sees(result));
    CHECK(player.sees(counterexample));
    CHECK_THAT(player.get_output().status, mentions(counterexample));
    player.type("h");
    player.wait(60);
    CHECK(player.sees("Right in all 57132 cases"));
}

TEST_CASE("The Lab's exhaustive test and quiz work by touch alone") {
    test::MemoryHost host;
    Player player{host};
    player.type("up up up up enter");
    player.tap("page");
    player.tap("page");
    player.tap("own");
    player.wait(60);
    CHECK(player.sees("swapped-sizes"));
    player.tap("page");
    player.tap("No hit");
    CHECK(player.sees("Wrong: they hit"));
}

TEST_CASE("Only the unedited test is right - and every counterexample fits its diagram") {
    using Comparison = game::EditableHitTest::Comparison;
    auto cases = engine::make_collision_cases(engine::CaseShapes::rectangles);
    // The cases of the three smallest total sizes, which have every smallest counterexample.
    std::erase_if(cases, [](auto pair) { return pair.a.w + pair.a.h + pair.b.w + pair.b.h > 6; });
    for (int variant = 0; variant < 81 * 4; ++variant) {
        const auto get_comparison = [variant](int divisor) {
            return Comparison{variant / divisor % 3};
        };
        const game::EditableHitTest hit_test{
            {get_comparison(1), get_comparison(3), get_comparison(9), get_comparison(27)},
            variant / 81 % 2 == 1,
            variant / 162 == 1};
        const auto failure = find_counterexample(
            cases, [&](engine::Rect a, engine::Rect b) { return hit_test.test_boxes(a, b); });
        CAPTURE(variant);
        REQUIRE(failure.has_value() == (variant > 0));
        if (failure) {
            for (const engine::Rect box : {failure->test_case.a, failure->test_case.b}) {
                CHECK(overlap_of(box, {0, 0, 4, 3}) == box);
            }
        }
    }
}
