#include "engine/core/resources.hpp"

#include "engine/core/pixel_art.hpp"
#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"

using namespace engine;

namespace {

constexpr std::array sample_files{
    Resource{"cat", "res/cat.txt", "# two frames\n12 3.\n45 .6\n"},
    Resource{"ragged", "res/ragged.txt", "111\n111\n11\n"},
    Resource{"typo", "res/typo.txt", "11\r\n\r\n1ö\r\n"},
};
constexpr Resources sample_resources{sample_files};

}  // namespace

TEST_CASE("A sprite is the whole picture or one cell of it - and is parsed once") {
    CHECK(sample_resources.get_sprite("cat").width() == 4);
    const Sprite& second = sample_resources.get_sprite("cat", 1, {2, 2});
    CHECK(second.at(0, 0) == 3);
    CHECK(second.at(1, 0) == colour::transparent);
    CHECK(&second == &sample_resources.get_sprite("cat", 1, {2, 2}));
}

TEST_CASE("A mistyped resource name is reported with the line that names it") {
    const ResourceName name{"cta"};
    const std::string location = concat("resources_test.cpp:", __LINE__ - 1, ": ");
    CHECK_THROWS_WITH(sample_resources.get(name),
                      mentions(location + "there is no resource \"cta\"; use cat, ragged or typo"));
    CHECK_THROWS_WITH(no_resources.get_sprite(name), mentions("the game has none"));
}

TEST_CASE("A cell that the sheet does not have is reported") {
    CHECK_THROWS_WITH(sample_resources.get_sprite("cat", 2, {2, 2}),
                      mentions("res/cat.txt has cells 0 to 1, and no cell 2"));
    CHECK_THROWS_WITH(sample_resources.get_sprite("cat", 0),
                      mentions("res/cat.txt is 4x2 pixels, which is not a whole number of 8x8"));
}

TEST_CASE("A ragged row or a bad character in art is reported with its file and line") {
    CHECK_THROWS_WITH(sample_resources.load_art("ragged"),
                      "res/ragged.txt:3: this row has 2 pixels, but line 2 has 3");
    CHECK_THROWS_WITH(sample_resources.load_art("typo"),
                      "res/typo.txt:3: 'ö' is not a hex digit or a dot");
}

TEST_CASE("Blocks of art may differ in width") {
    const Canvas art = parse_pixel_art("123\n# narrower\n4\n");
    CHECK(art.bounds() == Rect{0, 0, 3, 2});
    CHECK(art.at(1, 1) == colour::transparent);
}
