#include "engine/formats/gif_reader.hpp"

#include "tests/support/animations.hpp"
#include "tests/support/catch.hpp"

using namespace engine;
using test::GifFrameSpec;

namespace {

std::string decode_gif_frames(Size screen, const std::vector<GifFrameSpec>& frames) {
    return test::format_pixels(read_gif(test::encode_gif(screen, frames), "a.gif"));
}

}  // namespace

TEST_CASE("A GIF frame is disposed of as a browser does it") {
    const auto decode_with = [](int disposal) {
        return decode_gif_frames(
            {4, 1}, {{{0, 0, 3, 1}, "111"}, {{1, 0, 2, 1}, "20", disposal}, {{3, 0, 1, 1}, "3"}});
    };
    CHECK(decode_with(0) == "111.121.1213");
    CHECK(decode_with(1) == "111.121.1213");
    CHECK(decode_with(2) == "111.121.1..3");
    CHECK(decode_with(3) == "111.121.1113");
    CHECK(decode_with(4) == "111.121.1113");
}

TEST_CASE("Each GIF frame has its own transparent index and colours") {
    const GifFrameSpec recoloured{.area = {0, 0, 2, 1},
                                  .pixels = "03",
                                  .transparent_index = 3,
                                  .local_colours = std::vector(16, fixed_colours[9])};
    CHECK(decode_gif_frames({2, 1}, {{{0, 0, 2, 1}, "01", 0, -1}, recoloured}) == "0191");
}

TEST_CASE("An interlaced GIF is read in its four passes") {
    CHECK(decode_gif_frames(
              {1, 9}, {{.area = {0, 0, 1, 9}, .pixels = "195372468", .is_interlaced = true}}) ==
          "1/2/3/4/5/6/7/8/9");
}

TEST_CASE("The first GIF frame enlarges the screen and later frames are clipped") {
    CHECK(decode_gif_frames({1, 1}, {{{0, 0, 2, 1}, "11"}, {{1, 0, 2, 2}, "2345", 2}}) == "1112");
}

TEST_CASE("A GIF that is cut short at any byte is refused") {
    const std::string bytes = test::encode_gif({1, 1}, {{{0, 0, 1, 1}, "1"}, {{0, 0, 1, 1}, "2"}});
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        CAPTURE(size);
        CHECK_THROWS_WITH(read_gif(bytes.substr(0, size), "a.gif"), mentions("cut short"));
    }
}

TEST_CASE("A GIF past a limit is refused before its pixels are decoded") {
    const GifFrameSpec undecodable{{0, 0, 1, 1}, ""};
    CHECK_THROWS_WITH(decode_gif_frames({1, 1}, {undecodable}), mentions("damaged"));
    CHECK_THROWS_WITH(decode_gif_frames({1, 1}, {}), mentions("no pixels"));
    CHECK_THROWS_WITH(decode_gif_frames({4097, 1}, {undecodable}), mentions("limit of 4096x4096"));
    CHECK_THROWS_WITH(decode_gif_frames({1, 1}, std::vector(4097, undecodable)),
                      mentions("limit of 4096 frames"));
    CHECK_THROWS_WITH(decode_gif_frames({4096, 4096}, {undecodable, undecodable}),
                      mentions("limit of 16777216 pixels"));
    CHECK_THROWS_WITH(decode_gif_frames({1, 1}, {undecodable, {{0, 0, 30000, 30000}, ""}}),
                      mentions("limit of 67108864 pixels"));
}
