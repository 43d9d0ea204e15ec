#include "engine/devtools/resource_pack.hpp"

#include "engine/formats/png_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

TEST_CASE("Images become text art, text loses its BOM and CRs, and other files are left out") {
    const test::TemporaryDirectory game;
    engine::Canvas image{2, 1, engine::colour::red};
    image.pixel(1, 0, engine::colour::peach);
    game.write("res/art/Cat.PNG", engine::encode_png(image, {}, 1));
    game.write("res/beep.txt", "\xef\xbb\xbfstep 40\r\nvoice square 5 fade\r\nc5\r\n");
    game.write("res/level.map", "any text\n");
    game.write("res/paint.xcf", std::string{"gimp\0", 5});
    for (const char* const name :
         {"res/.beep.txt.swp", "res/beep.txt~", "res/#beep.txt#", "res/.git/a.txt"}) {
        game.write(name, "invalid");
    }
    std::vector<std::string> rows;
    for (const auto& [name, path, text] :
         load_resource_pack(engine::make_project(game.get_path()))) {
        rows.append_range(std::array{name, path, text});
    }
    CHECK(rows == std::vector<std::string>{"art/Cat", "res/art/Cat.PNG", "8f\n", "beep",
                                           "res/beep.txt", "step 40\nvoice square 5 fade\nc5\n",
                                           "level", "res/level.map", "any text\n"});
}

TEST_CASE("An invalid resource is reported with its file and line") {
    const auto [name, text, expected] = GENERATE(table<const char*, const char*, const char*>(
        {{"res/a.txt", "# art\r\n777\r\n77\r\n", "res/a.txt:3: this row has 2 pixels"},
         {"res/a.txt", "777\n7x7\n", "res/a.txt:2: 'x'"},
         {"res/a.txt", "step 40\nvoice square 5 fade\nc5 h5\n", "res/a.txt:3: "},
         {"res/a.txt",
          "\xff\xfe"
          "7",
          "UTF-8"},
         {"res/a.png", "\x89PNG\r\n\x1a\n", "res/a.png: "},
         {"res/a.wav", "RIFF", "recorded audio"},
         {"res/valid.map", "", "also has the resource name \"valid\""}}));
    const test::TemporaryDirectory game;
    game.write("res/valid.txt", "7\n");
    game.write(name, text);
    CHECK_THROWS_WITH(load_resource_pack(engine::make_project(game.get_path())),
                      mentions(expected));
}
