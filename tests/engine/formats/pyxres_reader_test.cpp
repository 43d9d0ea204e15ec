#include "engine/formats/pyxres_reader.hpp"

#include "engine/formats/pyxpal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sheets.hpp"

using namespace engine;
using test::toml_pyxres;
using test::zip_of;

namespace {

using Indices = std::vector<int>;

Image read_pyxres_bytes(const std::string& bytes) {
    const test::TemporaryDirectory directory;
    return read_pyxres(bytes, directory / "art.pyxres");
}

Indices indices_of(const std::string& bytes) {
    Indices indices;
    for (const auto& row : read_pyxres_bytes(bytes).index_rows) {
        indices.insert(indices.end(), row.begin(), row.end());
    }
    return indices;
}

std::string with_toml(const std::string& text) {
    return zip_of("pyxel_resource.toml", text);
}

std::vector<Rgb> colours_with(const std::string& palette_name, const std::string& text) {
    const test::TemporaryDirectory directory;
    directory.write(palette_name, text);
    const std::string sheet = test::hex_pyxres([](int x, int /*y*/) { return x % 16; });
    const Image image = read_pyxres(sheet, directory / "art.v2.pyxres");
    std::vector<Rgb> colours(16);
    std::ranges::transform(std::span{image.rows[0]}.first(16), colours.begin(), &Rgba::get_rgb);
    return colours;
}

}  // namespace

TEST_CASE("A short row repeats its last value and missing rows repeat the last row") {
    CHECK(indices_of(toml_pyxres(3, 3, "[[1], [2, 255]]")) ==
          Indices{1, 1, 1, 2, 255, 255, 2, 255, 255});
}

TEST_CASE("Values beyond the declared size of a .pyxres are left out") {
    CHECK(indices_of(toml_pyxres(2, 1, "[[1, 2, 3], [4]]")) == Indices{1, 2});
}

TEST_CASE("The first image is found however the TOML is laid out") {
    const std::string text = GENERATE(
        "format_version = 1\nimages = [{width = 2, height = 1, data = [[1, 2]]}]",
        "format_version = 2\r\n[[images]]\r\ndata = [[1, 2]]\r\nheight = 1\r\nwidth = 2\r\n"
        "[[sounds]]\r\nspeed = 30\r\n",
        "format_version = 4\n[[tilemaps]]\ndata = [[7]]\n[[images]]\nwidth = 2\nheight = 1\n"
        "data = [\n[1, 2],  # a row\n]\nlayers = [\n[[0]],\n]\n[[images]]\ndata = [[9]]");
    CAPTURE(text);
    CHECK(indices_of(with_toml(text)) == Indices{1, 2});
}

TEST_CASE("The older layout is read from its hex digits") {
    const Image image =
        read_pyxres_bytes(test::hex_pyxres([](int x, int y) { return (x + 3 * y) % 16; }));
    REQUIRE(Size{image.width, image.height} == Size{256, 256});
    CHECK(image.index_rows[0][10] == 10);
    CHECK(image.index_rows[2][1] == 7);
    CHECK(image.index_rows[255][255] == 12);
}

TEST_CASE("An absent image in the older layout is all zeros") {
    CHECK((indices_of(zip_of("pyxel_resource/version", "1.7.0")) == Indices(1 << 16)));
}

TEST_CASE("A .pyxres that makes no sense is refused with the cause") {
    CHECK_THROWS_WITH(read_pyxres_bytes(toml_pyxres(0, 1, "[[1]]")), mentions("width must be"));
    CHECK_THROWS_WITH(read_pyxres_bytes(toml_pyxres(1, -1, "[[1]]")), mentions("height must be"));
    CHECK_THROWS_WITH(read_pyxres_bytes(toml_pyxres(1, 1, "[]")), mentions("data must be a list"));
    CHECK_THROWS_WITH(read_pyxres_bytes(toml_pyxres(1, 1, "[[]]")),
                      mentions("a row of pixels must be"));
    CHECK_THROWS_WITH(read_pyxres_bytes(toml_pyxres(1, 1, "[[256]]")),
                      mentions(".toml:6: a pixel must be"));
    CHECK_THROWS_WITH(read_pyxres_bytes(with_toml("format_version = 5")), mentions("from 1 to 4"));
    CHECK_THROWS_WITH(read_pyxres_bytes(with_toml("format_version = 1")),
                      mentions("images is missing"));
    CHECK_THROWS_WITH(read_pyxres_bytes(with_toml("format_version = 1\nimages = [1]")),
                      mentions("no width"));
    CHECK_THROWS_WITH(read_pyxres_bytes(with_toml("images = [[")), mentions("not valid TOML"));
    CHECK_THROWS_WITH(read_pyxres_bytes(zip_of("pyxel_resource/image0", "0123\n")),
                      mentions("cut short"));
    CHECK_THROWS_WITH(read_pyxres_bytes(zip_of("notes.txt", "hello")), mentions("not a .pyxres"));
}

TEST_CASE("A .pyxres that is cut short at any byte is refused") {
    const std::string whole = toml_pyxres(1, 1, "[[1]]");
    for (std::size_t size = 1; size < whole.size(); ++size) {
        CAPTURE(size);
        CHECK_THROWS_WITH(read_pyxres_bytes(whole.substr(0, size)), mentions("cut short"));
    }
}

TEST_CASE("A zip entry that fails its checksum is refused") {
    std::string bytes = toml_pyxres(1, 1, "[[1]]");
    constexpr std::size_t checksum_in_directory = 16;
    bytes[bytes.rfind("PK\1\2") + checksum_in_directory] ^= 1;
    CHECK_THROWS_WITH(read_pyxres_bytes(bytes), mentions("cannot unpack"));
}

TEST_CASE("A .pyxpal is read as people save it") {
    const std::string name = GENERATE("art.v2.pyxpal", "art.v2.PYXPAL", "art.v2.PyxPal");
    const std::vector<Rgb> colours = colours_with(name,
                                                  "\xef\xbb\xbf"
                                                  "ff\r\n\r\n#A0B0C0\r\n 0x123456 ");
    CHECK(colours[0] == 0x0000ff);
    CHECK(colours[1] == 0xa0b0c0);
    CHECK(colours[2] == 0x123456);
}

TEST_CASE("As in Pyxel an index past the end of the palette takes the last colour") {
    CHECK(colours_with("art.v2.pyxpal", "111111\n222222\n")[15] == 0x222222);
    CHECK(read_pyxres_bytes(toml_pyxres(1, 1, "[[17]]")).rows[0][0].get_rgb() == fixed_colours[15]);
    CHECK(colours_with("other.pyxpal", "111111\n")[0] == fixed_colours[0]);
}

TEST_CASE("A .pyxpal may have more than sixteen colours") {
    std::string text;
    for (int line = 0; line < 300; ++line) {
        text += concat(line, '\n');
    }
    const test::TemporaryDirectory directory;
    directory.write("art.pyxpal", text);
    CHECK(read_pyxel_palette(directory / "art.pyxres").at(255) == 0x255);
}

TEST_CASE("As in Pyxel a .pyxpal may be empty or have eight digits in a line") {
    CHECK(colours_with("art.v2.pyxpal", "\n")[3] == 0xffffff);
    CHECK(colours_with("art.v2.pyxpal", "ff123456\n")[0] == 0x123456);
}

TEST_CASE("A bad .pyxpal is refused with its line") {
    const std::string line = GENERATE("red", "123456789", "-1", "12 34 56");
    CHECK_THROWS_WITH(colours_with("art.v2.pyxpal", "000000\n\n" + line), mentions(".pyxpal:3: "));
}
