#include "engine/console/settings.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using namespace std::string_literals;

namespace {

using KeyList = std::vector<KeyName>;

ParsedSettings parse_values(const std::vector<Setting>& values) {
    return parse_settings(values, game::make_console_config().list_choice_ids());
}

}  // namespace

TEST_CASE("An invalid setting is named and the valid ones apply") {
    const auto [setting, expected_error] = GENERATE(table<Setting, std::string>({
        {{"music_volume", std::int64_t{11}}, "music_volume must be a whole number from 0 to 10"},
        {{"shake", "no"s}, "shake must be true or false, without quotes"},
        {{"last_choice", "pong"s}, "last_choice must be"},
        {{"hitbox", std::monostate{}}, "hitbox must be shrunken or full"},
        {{"volume", std::int64_t{1}}, "unknown setting \"volume\""},
        {{"keys.left", "escape"s}, "escape always pauses"},
        {{"keys.left", KeyList{"hyper"}}, "unknown key \"hyper\""},
        {{"keys.left", true}, "keys.left must be a key name"},
    }));
    test::MemoryHost host;
    host.settings.values = {{setting.name, setting.value, "file:3"}, {"flashing", false}};
    CHECK(parse_values(host.settings.values).settings ==
          parse_values({{"flashing", false}}).settings);

    test::Player player{host};
    REQUIRE(host.log.size() == 1);
    CHECK_THAT(host.log[0], mentions("file:3: " + expected_error));
    player.type("up up enter down right");
    CHECK(host.settings.values.back() == Setting{"music_volume", std::int64_t{7}});
}

TEST_CASE("An invalid key in a list does not discard the valid ones") {
    const auto [settings, errors] =
        parse_values({{"keys.left", KeyList{"J", "hyper"}}, {"keys.up", KeyList{"j", "i"}}});
    CHECK(settings.bindings.get_keys(Control::left) == KeyList{"j"});
    CHECK(settings.bindings.get_keys(Control::up) == KeyList{"i"});
    REQUIRE(errors.size() == 2);
    CHECK_THAT(errors[1], mentions("bound twice"));
}

TEST_CASE("Taking a control's last key gives it the replaced ones") {
    Bindings bindings = Bindings::make_default();
    bindings.rebind(Control::left, "m");
    CHECK(bindings.get_keys(Control::left) == KeyList{"m", "pad_left"});
    CHECK(bindings.get_keys(Control::mute) == KeyList{"left", "a"});
}

TEST_CASE("Every key can be bound and saved and read back") {
    for (const std::string_view name : get_key_names()) {
        if (const KeyName key{name}; !Bindings::is_reserved(key)) {
            Settings settings{.last_choice = "hop"};
            settings.bindings.rebind(Control::action, key);
            CHECK(parse_values(list_settings(settings)).settings == settings);
        }
    }
}

TEST_CASE("Options and the last choice are kept for the next launch") {
    test::MemoryHost host;
    test::Player first{host};
    first.type("up up enter enter down left left down down down right down enter escape");
    first.tap("Arcade");
    CHECK(parse_values(host.settings.values).settings == Settings{.last_choice = "arcade",
                                                                  .hitbox = Hitbox::full,
                                                                  .music_volume = 4,
                                                                  .scaling = Scaling::fit,
                                                                  .shake = false});
    CHECK(host.settings.values.size() == 5);
    CHECK(test::Player{host}.sees(test::get_cartridge("arcade")->hint));
}

TEST_CASE("Nothing is saved unless a stored value changes") {
    test::MemoryHost host;
    test::Player player{host, {.hitbox = Hitbox::full, .fullscreen = true, .mute = true}};
    CHECK(player.get_output().fullscreen);
    player.type("f1 m h enter left escape down down down enter");
    CHECK(host.settings.values.empty());
    player.type("up up enter down right");
    CHECK(host.settings.values == std::vector<Setting>{{"music_volume", std::int64_t{7}}});
}

TEST_CASE("Rebinding saves only the affected controls") {
    test::MemoryHost host;
    test::Player{host}.type("up up enter up up up enter enter m");
    CHECK(host.settings.values == std::vector<Setting>{{"keys.left", KeyList{"m", "pad_left"}},
                                                       {"keys.mute", KeyList{"left", "a"}}});
}

TEST_CASE("The reset is reachable whatever the bindings") {
    test::MemoryHost host;
    host.settings.values = {{"keys.left", KeyList{}},    {"keys.right", KeyList{}},
                            {"keys.up", "enter"s},       {"keys.down", KeyList{}},
                            {"keys.action", "up"s},      {"keys.pause", "down"s},
                            {"keys.mute", "pad_south"s}, {"keys.boxes", "pad_up"s}};
    test::Player{host}.type(
        GENERATE(as<std::string>{}, "up up enter up up enter up enter",
                 "pad_up pad_up pad_south pad_up pad_up pad_south pad_up pad_south"));
    CHECK(parse_values(host.settings.values).settings == parse_values({}).settings);
}

TEST_CASE("A reset changes nothing until it is confirmed") {
    const std::vector<Setting> values{{"keys.mute", KeyList{"n"}}};
    test::MemoryHost host;
    host.settings.values = values;
    test::Player player{host};
    player.type(GENERATE(as<std::string>{}, "up up enter", "up up enter up up up enter"));
    player.type("up up enter enter");
    CHECK(host.settings.values == values);
    player.type("enter down enter");
    CHECK(parse_values(host.settings.values).settings == parse_values({}).settings);
}

TEST_CASE("Menus keep a key for each of their controls whatever is bound") {
    for (const std::string_view name : get_key_names()) {
        for (int i = 0; i <= static_cast<int>(Control::pause); ++i) {
            const auto control = static_cast<Control>(i);
            Bindings bindings = Bindings::make_default();
            bindings.rebind(control, KeyName{name});
            CAPTURE(name, i);
            CHECK_FALSE(bindings.get_label(control, is_pad_key(name), InputMode::menu, {}).empty());
        }
    }
}

TEST_CASE("The hitbox that was last chosen is kept for the next launch") {
    test::MemoryHost host;
    test::Player{host}.type(GENERATE(as<std::string>{}, "h", "enter h", "enter left h"));
    CHECK(parse_values(host.settings.values).settings.hitbox == Hitbox::full);
}
