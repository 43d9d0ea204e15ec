#include "engine/core/text.hpp"

#include "tests/support/catch.hpp"

using namespace engine;

TEST_CASE("Justified text is padded to the width and never truncated") {
    CHECK(justify_left("ab", 4) == "ab  ");
    CHECK(justify_right("ab", 4) == "  ab");
    CHECK(justify_right("7", 3, '0') == "007");
    CHECK(justify_left("abc", 2) == "abc");
    CHECK(justify_right("abc", 2) == "abc");
}

TEST_CASE("Only a whole byte-order mark at the start is skipped") {
    CHECK(std::string{skip_byte_order_mark("\xef\xbb\xbfx")} == "x");
    CHECK(std::string{skip_byte_order_mark("x\xef\xbb\xbf")} == "x\xef\xbb\xbf");
    CHECK(std::string{skip_byte_order_mark("\xef\xbb")} == "\xef\xbb");
}
