#include "engine/core/text_layout.hpp"

#include <numeric>

#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("Wrapped text breaks at spaces and slashes and keeps within the width") {
    const std::string long_word(40, 'w');
    const std::vector<std::string> lines = wrap("saved /home/somebody/pictures/" + long_word, 60);
    CHECK(lines.at(0) == "saved /home/");
    CHECK(lines.at(1) == "somebody/");
    CHECK(std::accumulate(lines.begin() + 2, lines.end(), std::string{}) ==
          "pictures/" + long_word);
    for (const std::string& line : lines) {
        CHECK(text_width(line) <= 60);
    }
}
