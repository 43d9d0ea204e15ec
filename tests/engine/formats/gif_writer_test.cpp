#include "engine/formats/gif_writer.hpp"

#include <random>

#include "engine/core/magnify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pictures.hpp"

using namespace engine;

TEST_CASE("giflib decodes every pixel of a GIF - for any run length and scale") {
    // Noise fills the dictionary many times over, and long runs build its longest chains.
    const unsigned max_run_length = GENERATE(1U, 3U, 200U, 30'000U);
    const int scale = GENERATE(1, 2, 5);
    CAPTURE(max_run_length, scale);
    std::mt19937 random{max_run_length};
    std::string bytes;
    GifWriter writer{[&bytes](std::string_view piece) { bytes += piece; }, Palette{}, scale};
    Canvas frame;
    for (int frame_index = 0; frame_index < 2; ++frame_index) {
        for (int index = frame_index * 5000; index < screen_width * screen_height;) {
            const auto colour = static_cast<Colour>(random() % 16);
            for (auto count = 1 + random() % max_run_length; count > 0; --count, ++index) {
                frame.fill(Rect{index % screen_width, index / screen_width, 1, 1}, colour);
            }
        }
        writer.add(frame, 0.1);
    }
    writer.finish();

    const test::TemporaryDirectory directory;
    CHECK((test::read_gif(directory.write("a.gif", bytes)).last_frame == magnified(frame, scale)));
    CHECK(has_gif_mark(bytes));
}
