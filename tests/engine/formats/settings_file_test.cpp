#include "engine/formats/settings_file.hpp"

#include <map>
#include <random>

#include "engine/core/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace engine;

namespace {

using SettingStrings = std::vector<std::string>;

std::string edit_test_settings(std::string_view text, std::string_view name,
                               const SettingsFileValue& value) {
    return edit_settings_text(text, "settings.toml", name, value);
}

std::map<std::string, SettingsFileValue> parse_setting_values(std::string_view text) {
    std::map<std::string, SettingsFileValue> values;
    for (const SettingsFileEntry& entry : parse_settings_file(text, "settings.toml").entries) {
        values[entry.name] = entry.value;
    }
    return values;
}

}  // namespace

TEST_CASE("A settings file gives named values in order and keeps those around a bad one") {
    const SettingsFile file = parse_settings_file(
        "Shake = false\nvolume = 1.5\nformat = 'one'\nshake = true\n'a.b' = 3\n"
        "[Keys]\nLEFT = ['a', 'b']\nup = 'w'\ndown = ['s', 1]\nmute = []\n",
        "settings.toml");
    CHECK(
        (file.entries == std::vector<SettingsFileEntry>{{"shake", false, 1},
                                                        {"volume", std::monostate{}, 2},
                                                        {"\"a.b\"", 3, 5},
                                                        {"keys.left", SettingStrings{"a", "b"}, 7},
                                                        {"keys.up", "w", 8},
                                                        {"keys.down", std::monostate{}, 9},
                                                        {"keys.mute", SettingStrings{}, 10}}));
    CHECK(file.errors == SettingStrings{"settings.toml:3: format must be 1",
                                        "settings.toml:4: the key shake is given twice"});
}

TEST_CASE("A line that is not TOML does not discard the other settings") {
    const std::string bad_line =
        GENERATE(as<std::string>{}, "scaling = fit", "fullscreen = True", "scaling = \"fit",
                 "music_volume =", "music_volume: 3", "shake = true", "# caf\xe9");
    const std::string line_end = GENERATE(as<std::string>{}, "\n", "\r\n");
    const test::TemporaryDirectory directory;
    const SettingsFile file = read_settings_file(
        directory.write("settings.toml", "shake = false" + line_end + bad_line + line_end +
                                             "flashing = false" + line_end + "hitbox = full"));
    CAPTURE(bad_line);
    CHECK(file.entries ==
          std::vector<SettingsFileEntry>{{"shake", false, 1}, {"flashing", false, 3}});
    CHECK_THAT(file.syntax_error, mentions("settings.toml:2: not valid TOML"));
}

TEST_CASE("A missing settings file has no entries and its first edit creates it") {
    const test::TemporaryDirectory directory;
    CHECK(read_settings_file(directory / "absent/settings.toml").entries.empty());
    CHECK(edit_test_settings("", "shake", false) == "format = 1\nshake = false\n");
}

TEST_CASE("An edit changes only the bytes of one value") {
    const auto [before, after] = GENERATE(table<std::string, std::string>({
        {"# a = 1\nb = 2\n  A\t=\t", "\t# three\nc = 4\n"},
        {"\xef\xbb\xbf\"a\"=", "\r\nb=2"},
        {"\xef\xbb\xbf# é\r\nb = '''\r\na = 1 ] \"'''''\r\na = ", ""},
        {"b = \"\\\"#\\\\\"\na = ", "#\"\n[a2]\na = 1"},
    }));
    const std::string old_value =
        GENERATE("0x1_0", "1e3", "'x # y'", "[1, [2, ']']]", "[{ x = 1 }]", "2027-01-01 10:00:00",
                 "\"\"\"\n\"\"\"\"");
    CHECK(edit_test_settings(before + old_value + after, "a", 7) == before + "7" + after);
}

TEST_CASE("An edit finds a value after wide characters on its line") {
    CHECK(edit_test_settings("keys = { up = 'お菓子🍬', Left = 'a' } # é", "keys.left", "b") ==
          "keys = { up = 'お菓子🍬', Left = \"b\" } # é");
}

TEST_CASE("An edit to the same value keeps its spelling") {
    CHECK(edit_test_settings("a = 0x10\n", "a", 16) == "a = 0x10\n");
    CHECK(edit_test_settings("a = ['x',]", "a", SettingStrings{"x"}) == "a = ['x',]");
}

TEST_CASE("A missing key is added in the notation of its table") {
    const auto [text, name, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"# mine", "a", "# mine\na = 1\n"},
        {"b = 2 # two\r\n\r\n# keys\r\n[keys]\r\n", "a",
         "b = 2 # two\r\na = 1\r\n\r\n# keys\r\n[keys]\r\n"},
        {"\xef\xbb\xbf[keys]\n", "a",
         "\xef\xbb\xbf"
         "a = 1\n[keys]\n"},
        {"b = [\n[1],\n]\n[keys]", "a", "b = [\n[1],\n]\na = 1\n[keys]"},
        {"b = 2", "keys.up", "b = 2\n\n[keys]\nup = 1\n"},
        {"[KEYS] # mine\nb = 2\n\n[c]\n", "keys.up", "[KEYS] # mine\nb = 2\nup = 1\n\n[c]\n"},
        {"[keys]", "keys.up", "[keys]\nup = 1\n"},
        {"Keys.b = 2\n[c]\n", "keys.up", "Keys.b = 2\nKeys.up = 1\n[c]\n"},
        {"keys = { b = 2 } # }\n", "keys.up", "keys = { b = 2, up = 1 } # }\n"},
        {"keys = {}", "keys.up", "keys = {up = 1}"},
        {"[keys.b]\n", "keys.up", "[keys.b]\n\n[keys]\nup = 1\n"},
    }));
    CHECK(edit_test_settings(text, name, 1) == expected);
}

TEST_CASE("An array keeps its layout and its comments") {
    const std::string text = "a = [\n  'x', # first\n  'y',\n  'z' # last\n]\n";
    CHECK(edit_test_settings(text, "a", SettingStrings{"x", "z", "n"}) ==
          "a = [\n  'x', # first\n  'z', # last\n  \"n\",\n]\n");
    CHECK(edit_test_settings(text, "a", SettingStrings{"n", "y", "z"}) ==
          "a = [\n  # first\n  \"n\",\n  'y',\n  'z' # last\n]\n");
    CHECK(edit_test_settings("a = [ 'x' ]", "a", SettingStrings{"y", "z"}) ==
          R"(a = [ "y", "z" ])");
    CHECK(edit_test_settings("a = [ # none\n]", "a", SettingStrings{"y"}) ==
          "a = [ # none\n \"y\",\n]");
}

TEST_CASE("Any edit of any array layout gives the new value and keeps the other values") {
    std::mt19937 random{11};
    const SettingStrings gaps{"", " ", "\n", "\r\n\t", " # ',]\n", "\n\n  "};
    const SettingStrings names{"a", "b", "c", "#", "\"\\\n\x7f", "é"};
    const auto pick = [&random](const SettingStrings& from) {
        return from[random() % from.size()];
    };
    for (int trial = 0; trial < 500; ++trial) {
        std::string text = concat("a = 1\nkeys = { up = [", pick(gaps));
        for (auto count = random() % 4; count > 0; --count) {
            text += concat('\'', names[random() % 4], '\'', pick(gaps),
                           count > 1 || random() % 2 == 0 ? "," : "", pick(gaps));
        }
        text += "], down = 's' }\n";
        SettingStrings value(random() % 4);
        std::ranges::generate(value, [&] { return pick(names); });
        const std::string edited = edit_test_settings(text, "keys.up", value);
        CAPTURE(text, edited);
        auto expected = parse_setting_values(text);
        expected["keys.up"] = value;
        REQUIRE((parse_setting_values(edited) == expected));
        REQUIRE(std::ranges::count(edited, ']') == std::ranges::count(text, ']'));  // the comments
    }
}

TEST_CASE("A settings file that cannot be understood is not edited") {
    CHECK_THROWS_WITH(edit_test_settings("a = = 1", "a", 1),
                      mentions("settings.toml:1: not valid"));
    CHECK_THROWS_WITH(edit_test_settings("format = 2", "a", 1), mentions("format 2 is newer"));
    CHECK_THROWS_WITH(edit_test_settings("keys = 2", "keys.up", 1), mentions("must be a table"));
    CHECK_THROWS_WITH(edit_test_settings("[a]", "a", 1), mentions("must not be a table"));
    CHECK_THROWS_WITH(edit_test_settings("keys.up.x = 1", "keys.up", 1),
                      mentions("must not be a table"));
}
