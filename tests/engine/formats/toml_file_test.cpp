#include "engine/formats/toml_file.hpp"

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"

using namespace engine;

namespace {

std::string repeat_toml_text(std::string_view text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

}  // namespace

TEST_CASE("Dots in comments and strings and numbers do not count as key dots") {
    const std::string dots(3000, '.');
    for (const std::string& text :
         {concat("# ", dots, " = ]\na = 1"), concat("a = [1] # ", dots, " [x]"),
          concat("a = ['", dots, "']"), concat("a = [\"\\\"", dots, "\"]"),
          concat("a = '''\n", dots, " = 1\n'''"), concat("'", dots, "' = 1"),
          concat("a = [", repeat_toml_text("[1.5, 2.5],", 3000), "]")}) {
        CHECK(TomlFile{text, "a.toml"}.root().size() == 1);
    }
}

TEST_CASE("No comment or string hides a key that is too deep") {
    const std::string key = repeat_toml_text("a.", 3000) + "a";
    for (const std::string& text :
         {concat("# '\n", key, " = 1"), concat("b = '#'\n[", key, "]"),
          concat("b = '\\'\n[[", key, "]]"), concat("b = '''x''''\n", key, " = 1"),
          concat("\nb = { c = \"\\\\\", ", key, " = 1 }"),
          concat("\n", repeat_toml_text("'],'.", 3000), "a = 1")}) {
        CHECK_THROWS_WITH(TomlFile(text, "a.toml"), mentions("a.toml:2: the keys pass the limit"));
    }
}

TEST_CASE("A UTF-16 file is refused with the advice to save it as UTF-8") {
    using namespace std::string_view_literals;
    for (const std::string_view text :
         {"\xff\xfe#\0\n\0"sv, "\xfe\xff\0#\0\n"sv, "#\0\n\0"sv, "\0#\0\n"sv}) {
        CHECK_THROWS_WITH(TomlFile(text, "a.toml"), mentions("UTF-16; save it as UTF-8"));
    }
    CHECK_THROWS_WITH(TomlFile("\xff\xfe\0\0#\0\0\0"sv, "a.toml"), mentions("UTF-32; save it"));
}
