#include "engine/audit/offset_map.hpp"
#include "engine/formats/image_reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sheets.hpp"

using engine::concat;
using test::is_refused;

namespace {

constexpr std::size_t mebibyte = 1 << 20;

const std::string lesson_csv =
    "boxes,hits,phantom,missed\ninset 0,225,81,0\ninset 1,121,0,23\ninset 2,49,0,95\n"
    "inset 3,9,0,135\nbest,144,0,0\n";

// A solid 7x7 in the first cell, and a solid 6x6 in the third.
bool in_lesson(int x, int y) {
    return (x < 7 && y < 7) || (x >= 16 && x < 22 && y < 6);
}

std::string lesson_png() {
    return test::png_of_shape(24, 8, in_lesson);
}

std::string lesson_toml() {
    std::string data = "[";
    for (int y = 0; y < 8; ++y) {
        data += '[';
        for (int x = 0; x < 23; ++x) {
            data += in_lesson(x, y) ? "7, " : "0, ";
        }
        data += "], ";
    }
    return test::toml_pyxres(256, 256, data + ']');
}

test::Outcome audit(test::Command arguments) {
    arguments.insert(arguments.begin(), PROGRAM_DIRECTORY "/hitbox-audit");
    return test::run(arguments);
}

test::Outcome audit_bytes(const std::string& bytes, test::Command options = {},
                          const std::string& name = "sheet") {
    const test::TemporaryDirectory directory;
    options.push_back(directory.write(name, bytes));
    return audit(options);
}

}  // namespace

TEST_CASE("The audit gives the expected rows for real sheets") {
    const auto directory = test::find_shared_file(GENERATE("sheets", "art"));
    if (!directory) {
        return;
    }
    const std::vector<std::string> lines =
        test::split_text(test::read_contents(*directory / "expected.tsv"), '\n');
    REQUIRE(lines.size() > 1);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        std::vector<std::string> fields = test::split_text(lines[i], '\t');
        test::Command arguments = test::split_text(fields.at(1), ' ');
        arguments.insert(arguments.end(), {"--csv", *directory / fields[0]});
        std::ranges::replace(fields.at(2), ';', '\n');
        CAPTURE(fields[0]);
        CHECK(audit(arguments).out == concat("boxes,hits,phantom,missed\n", fields[2], '\n'));
    }
}

TEST_CASE("With no cells given the audit finds the grid of a real sheet or refuses it") {
    const auto shared = test::find_shared_file("cases/..");
    if (!shared) {
        return;
    }
    for (const char* const name : {"plain", "margin-spacing", "spacing-filled", "up2x", "up4x"}) {
        CHECK_THAT(audit({*shared / concat("cases/", name, ".png"), "--csv"}).out,
                   mentions("inset 0,225,109,0\n"));
    }
    for (const auto& [name, size] : {std::pair{"ninja_16x16.png", "16x16"},
                                     {"sensei_16x23.png", "16x23"},
                                     {"tinylink_player.ase", "40x40"},
                                     {"piconian.p8", "8x8"}}) {
        CHECK_THAT(audit({*shared / "art" / name}).out,
                   mentions(concat("Found ", size, " cells.")));
    }
    CHECK(is_refused(audit({*shared / "art/retro_8x.png"}), "enlarged 8x"));
    CHECK(is_refused(audit({*shared / "sheets/jump_game_v3.pyxres", "--key", "12"}), "--size"));
    CHECK(is_refused(audit({*shared / "sheets/jump_game_2018.pyxel"}), ".pyxel format"));
    CHECK(is_refused(audit({*shared / "sheets/growy_empty.pyxres"}), "is empty"));
}

TEST_CASE("The audit says what grid it found and when explicit cells cut a sprite") {
    // Three 16x16 diamonds, with a margin of 1 and a spacing of 3.
    const std::string sheet = test::png_of_shape(56, 18, [](int x, int y) {
        return std::abs(2 * ((x + 18) % 19) - 15) + std::abs(2 * y - 17) <= 16;
    });
    const test::Outcome detected = audit_bytes(sheet, {"--csv"});
    CHECK(detected.err == "hitbox-audit: found 16x16 cells, margin 1, spacing 3\n");
    const test::Outcome explicit_cells =
        audit_bytes(sheet, {"--csv", "--a", "1,1", "--b", "39,1", "--size", "16"});
    CHECK(explicit_cells.out == detected.out);
    CHECK(explicit_cells.err.empty());
    CHECK_THAT(audit_bytes(sheet, {"--b", "20,1"}).out, mentions("b is 16x16 at 20,1"));
    CHECK_THAT(audit_bytes(sheet, {"--size", "16", "--frames-a", "3"}).out, !mentions("cuts"));
    CHECK_THAT(audit_bytes(sheet, {"--size", "16", "--a", "1,1", "--b", "1,1", "--spacing", "2",
                                   "--frames-a", "3"})
                   .out,
               mentions("frame 3 of a (16x16 at 37,1) cuts through a sprite"));
    CHECK_THAT(audit_bytes(sheet, {"--a", "0,0", "--b", "0,0"}).out,
               mentions("Warning: cell a (8x8 at 0,0) cuts through a sprite"));
}

TEST_CASE("An animation has one box for all its frames and the worst frame is named") {
    const test::Command options{"--size", "4x2", "--size-b", "1",   "--frames-a", "3",
                                "--a",    "0,0", "--b",      "0,3", "--key",      "alpha"};
    const std::string sheet = "777. 77.. 777.\n777. 77.. 777.\n.... .... ....\n7... .... ....\n";
    const auto run_with = [&](const std::string& option) {
        test::Command arguments = options;
        arguments.push_back(option);
        return audit_bytes(sheet, arguments).out;
    };
    CHECK(run_with("--csv") == "boxes,hits,phantom,missed\ninset 0,24,8,0\nbest,12,0,4\n");
    CHECK_THAT(audit_bytes(sheet, options).out,
               mentions("worst frame of a is frame 2, at 4,0: 4 phantoms"));
    CHECK(run_with("--json") == R"({
  "a": {
    "box": {"x": 0, "y": 0, "w": 2, "h": 2},
    "cell": {"x": 0, "y": 0, "w": 4, "h": 2},
    "frames": 3,
    "worst_frame": 2
  },
  "b": {
    "box": {"x": 0, "y": 0, "w": 1, "h": 1},
    "cell": {"x": 0, "y": 3, "w": 1, "h": 1},
    "frames": 1,
    "worst_frame": 1
  },
  "inset": null,
  "enlargement": 1
}
)");
}

TEST_CASE("The audit recommends no box if the frames have no overlap in common") {
    const std::string sheet = "7... ...7\n";
    test::Command options{"--size", "4x1", "--frames-a", "2"};
    CHECK_THAT(audit_bytes(sheet, options).out, mentions("No pair of boxes") && !mentions("box_a"));
    options.emplace_back("--json");
    CHECK_THAT(audit_bytes(sheet, options).out, mentions(R"("box": null)"));
}

TEST_CASE("The audit tells the kind of file from its contents whatever its name") {
    const std::string name =
        GENERATE("SHEET.PNG", "my sheet (2).pyxres", "ドット絵.png", "no-extension", "old.pyxel");
    const std::string hex = test::hex_pyxres([](int x, int y) { return in_lesson(x, y) ? 7 : 0; });
    for (const std::string& bytes : {lesson_png(), lesson_toml(), hex}) {
        CHECK(audit_bytes(bytes, {"--csv"}, name).out == lesson_csv);
    }
}

TEST_CASE("With no sheet the audit takes the built-in boy and candy") {
    const test::Outcome outcome = audit({"--csv"});
    CHECK_THAT(outcome.out, mentions("\ninset 2,49,0,"));
    CHECK(outcome.out == audit({"--csv", "--a", "0,0", "--b", "16, 0", "--size", "8"}).out);
}

TEST_CASE("The report has silhouettes and percentages and code to paste") {
    const std::string report = audit_bytes(lesson_png()).out;
    CHECK_THAT(report, mentions("|##############  |    |############    |\n"));
    CHECK_THAT(report, mentions("inset 0        225       81   36.0%        0    0.0%\n"
                                "inset 1        121        0    0.0%       23   16.0%  <- rec"));
    CHECK_THAT(report, mentions("constexpr int inset = 1;"));
    CHECK_THAT(report, mentions("box_a{0, 0, 7, 7};\nconstexpr engine::Rect box_b{0, 0, 6, 6};\n"));
}

TEST_CASE("The report still recommends boxes when every inset has a phantom") {
    const auto dots = [](int x, int y) { return (x == 0 && y == 0) || (x == 23 && y == 7); };
    const std::string report = audit_bytes(test::png_of_shape(24, 8, dots)).out;
    CHECK_THAT(report, mentions("No inset is free of phantom hits"));
    CHECK_THAT(report, !mentions("int inset"));
    CHECK_THAT(report, mentions("box_a{0, 0, 1, 1};\nconstexpr engine::Rect box_b{7, 7, 1, 1};\n"));
}

TEST_CASE("A cell with thousands of colours is audited by its shape and fits the terminal") {
    const auto colourful = [](int x, int y) {
        return std::vector{x * 4, y * 4, 99, x < 63 && y < 60 ? 255 : 0};
    };
    const std::string report =
        audit_bytes(test::bytes_of({64, 64, colourful}), {"--b", "0,0", "--size", "64"}).out;
    CHECK_THAT(report, mentions(concat("overlap at ", 125 * 119, " of ", 127 * 127, " offsets")));
    CHECK_THAT(report, mentions("box_a{0, 0, 63, 60}"));
    for (const std::string& line : test::split_text(report, '\n')) {
        CHECK(line.size() <= 80);
    }
}

TEST_CASE("The map shows every verdict of each pair of boxes and draws the boxes on the art") {
    const test::TemporaryDirectory directory;
    REQUIRE(audit_bytes(lesson_png(), {"--map", directory / "new/map.png"}).status == 0);
    const engine::Canvas picture = engine::read_image_as_art(directory / "new/map.png");
    constexpr int square_size = 28;
    constexpr int panel_width = 528;
    engine::Canvas swatch{square_size, square_size};
    engine::Canvas square = swatch;

    // The lowest and highest offsets that hit in each panel. Pixels overlap from -5 to 6.
    int left = 90;
    for (const auto& [low, high] : {std::pair{-7, 7}, {-5, 5}, {-5, 6}}) {
        engine::for_each_pixel({-7, -7, 15, 15}, [&](engine::Point at) {
            const auto [min, max] = std::minmax(at.x, at.y);
            draw_swatch(swatch, swatch.bounds(), square_size,
                        engine::verdict_of(min >= low && max <= high, min >= -5 && max <= 6));
            square.copy(picture,
                        {left + (at.x + 7) * square_size, 392 + (at.y + 7) * square_size,
                         square_size, square_size},
                        {0, 0});
            CAPTURE(left, at.x, at.y);
            REQUIRE((square == swatch));
        });
        left += panel_width;
    }

    // The portrait of b in the last panel, at 16 times its size: 6 pixels of art, then the box.
    const engine::Point corner{left - panel_width + 251, 184};
    CHECK(picture.at(corner.x + 90, corner.y + 40) == engine::colour::white);
    CHECK(picture.at(corner.x + 94, corner.y + 40) == engine::colour::black);
    CHECK(picture.at(corner.x + 96, corner.y + 40) == engine::colour::white);
    CHECK(picture.at(corner.x + 110, corner.y + 40) <= engine::colour::navy);
}

TEST_CASE("The map is drawn for cells of any shape") {
    const test::TemporaryDirectory directory;
    const std::string size = GENERATE("1", "1x8", "200x1");
    const std::string sheet = test::png_of_shape(400, 8, [](int, int) { return true; });
    REQUIRE(audit_bytes(sheet, {"--size", size, "--frames-a", "2", "--key", "alpha", "--map",
                                directory / "map.png"})
                .status == 0);
    const engine::Canvas picture = engine::read_image_as_art(directory / "map.png");
    CHECK(std::ranges::count(picture.pixels(), engine::colour::teal) > 1000);
}

TEST_CASE("The map never overwrites the sheet or its palette") {
    const test::TemporaryDirectory directory;
    const std::string sheet = directory.write("art.pyxres", lesson_toml());
    directory.write("art.pyxpal", "000000\n");
    test::fs::create_symlink(sheet, directory / "link.png");
    const std::string output = GENERATE("./art.pyxres", "link.png", "art.pyxpal");
    CHECK(is_refused(audit({sheet, "--map", directory / output}), "already uses this file"));
    CHECK(test::read_contents(sheet) == lesson_toml());
}

TEST_CASE("The audit refuses a file that is not a whole sheet") {
    const test::TemporaryDirectory directory;
    CHECK(is_refused(audit({directory / "absent.png"}), "absent.png: cannot read it"));
    CHECK(is_refused(audit({directory.get_path()}), "cannot read it"));
    CHECK(is_refused(audit_bytes(""), "not an image"));
    CHECK(is_refused(audit_bytes("hello"), "not an image"));
    CHECK(is_refused(audit_bytes(lesson_png().substr(0, 3)), "cut short"));
    CHECK(is_refused(audit_bytes(lesson_png().substr(0, lesson_png().size() - 1)), "cut short"));
    CHECK(is_refused(audit_bytes(lesson_toml().substr(0, 100)), "cut short"));
    CHECK(is_refused(audit_bytes("\x1f\x8b\x08"), ".pyxel format"));
}

TEST_CASE("The audit refuses a cell that it cannot judge") {
    CHECK(is_refused(audit_bytes(lesson_png(), {"--b", "8,0"}), "cell b (8x8 at 8,0) is empty"));
    CHECK(is_refused(audit_bytes(lesson_png(), {"--size", "4"}), "use --key ffffff"));
    const std::string corner = GENERATE("17,0", "0,1", "-1,0", "2147483647,2147483647");
    CHECK(is_refused(audit_bytes(lesson_png(), {"--a=" + corner}),
                     "outside the sheet, which is 24x8"));
}

TEST_CASE("The audit refuses a sheet over 4096 pixels either way") {
    const std::string limit = "over the limit of 4096x4096";
    CHECK(audit_bytes(test::png_of_shape(4096, 8, in_lesson), {"--csv"}).out == lesson_csv);
    CHECK(is_refused(audit_bytes(test::png_of_shape(4097, 1, in_lesson)), limit));
    CHECK(is_refused(audit_bytes(test::png_of_shape(1, 4097, in_lesson)), limit));
    CHECK(is_refused(audit_bytes(test::toml_pyxres(1LL << 40, 8, "[[1]]")), limit));

    const std::string header = concat(test::big_endian(2'000'000'000, 4), test::big_endian(8, 4),
                                      test::big_endian(0x0806, 2), test::big_endian(0, 3));
    const std::string chunk = test::png_chunk("IHDR", header);
    CHECK(is_refused(audit_bytes(lesson_png().replace(8, chunk.size(), chunk)), limit));
}

TEST_CASE("The audit refuses a file over 64 MiB") {
    const test::TemporaryDirectory directory;
    const test::fs::path sheet = directory.write("sheet.png", lesson_png());
    test::fs::resize_file(sheet, 64 * mebibyte + 1);
    CHECK(is_refused(audit({sheet}), "over the limit of 64 MiB"));
}

TEST_CASE("The audit refuses a zip entry over 8 MiB whatever size it declares") {
    const std::uint32_t declared = GENERATE(0U, 100U);
    const std::string zip =
        test::zip_of("pyxel_resource.toml", std::string(8 * mebibyte + 1, ' '), declared);
    const test::Outcome outcome = audit_bytes(zip);
    CHECK(is_refused(outcome, "pyxel_resource.toml"));
    CHECK((declared != 0 || is_refused(outcome, "over the limit of 8 MiB")));
}

TEST_CASE("The audit refuses TOML too dense to parse in little memory") {
    std::string row;
    while (row.size() < 7 * mebibyte) {
        row += "[0],";
    }
    CHECK(is_refused(audit_bytes(test::toml_pyxres(8, 8, concat("[", row, "]"))), "not pixels"));
}

TEST_CASE("The audit refuses arguments that make no sense") {
    const std::string corner = GENERATE("16", "16,", "a,b", "1,2,3", "1.5,0");
    CHECK(is_refused(audit({"--a", corner}), "--a must be two whole numbers"));
    CHECK(is_refused(audit({"--size", "257"}), "from 1 to 256"));
    CHECK(is_refused(audit({"--size-b", "8x"}), "N or WxH"));
    CHECK(is_refused(audit({"--frames-a", "0"}), "from 1 to 256"));
    CHECK(is_refused(audit({"--frames-b", "2"}), "frame 2 of b (8x8 at 24,0) is outside"));
    CHECK(is_refused(audit({"--colour"}), "--help"));
}

TEST_CASE("The audit answers help and version") {
    CHECK_THAT(audit({"--help"}).out, mentions("--map"));
    CHECK(audit({"--version"}).out == "hitbox-audit " CANDY_HUNT_VERSION "\n");
}
