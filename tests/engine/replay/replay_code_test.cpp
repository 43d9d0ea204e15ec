#include "engine/replay/replay_code.hpp"

#include <random>

#include "game/cartridges.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replay_codes.hpp"

using namespace engine;
using namespace std::string_literals;

namespace {

// The example in docs/replays.md.
const std::string documented_code = "CH1EwhwcmFjdGljZQcAAABIN_wgAQQ0e9b6b35";

Buttons make_buttons_from_bits(unsigned bits) {
    Buttons buttons;
    for (int index = 0; index < 6; ++index) {
        buttons =
            (bits >> index & 1) != 0 ? buttons | Buttons{static_cast<Button>(index)} : buttons;
    }
    return buttons;
}

std::string get_decode_error(std::string_view text, Cartridges cartridges = game::cartridges()) {
    return decode_replay_code(text, cartridges).error_or("no error");
}

void check_code_round_trip(const Replay& replay, Cartridges cartridges = game::cartridges()) {
    const auto copy = decode_replay_code(encode_replay_code(replay), cartridges);
    REQUIRE(copy.has_value());
    CHECK(copy->setup.cartridge == replay.setup.cartridge);
    CHECK(copy->setup.seed == replay.setup.seed);
    CHECK(copy->setup.hitbox == replay.setup.hitbox);
    CHECK(copy->ranked == replay.ranked);
    CHECK((copy->input == replay.input));
    CHECK_FALSE(copy->score.has_value());
}

Cartridge make_cartridge_with_id(std::string_view id) {
    Cartridge cartridge = *test::get_cartridge("classic");
    cartridge.id = id;
    return cartridge;
}

}  // namespace

// Players keep codes. If this fails, theirs no longer open.
TEST_CASE("Replay codes of version 1 are pinned") {
    Replay replay{.setup = {.cartridge = test::get_cartridge("practice"), .seed = 7}};
    replay.input.append({Button::right, Button::up}, 3);
    replay.input.append({Button::up}, 14);
    replay.input.append({Button::hitbox}, 1);
    replay.input.append({}, 5);
    CHECK(encode_replay_code(replay) == documented_code);
    CHECK(documented_code == test::wrap_code_payload("\x08practice\7\0\0\0\x48\x37\xfc\x20\1\4"s));
    CHECK(
        play_back(decode_replay_code(documented_code, game::cartridges()).value()).status().score ==
        1);

    const std::array cartridges{make_cartridge_with_id("a-long-name-for-a-game")};
    replay.setup = {.cartridge = cartridges.data(), .seed = 0xfedcba98, .hitbox = Hitbox::full};
    replay.ranked = false;
    replay.input.append({Button::left, Button::down, Button::action}, 20'000);
    CHECK(encode_replay_code(replay) == "CH1Hc5hLWxvbmctbmF-VLb7h5i63P5IN_wgAQTgoJwB4b601b0a");
    check_code_round_trip(replay, cartridges);

    const Replay golden = test::read_golden_replay("classic");
    const std::string code =
        "CH1rAEHY2xhc3NpYwIAAAA4GBV3ZVtwEGlGGDstYhB3P2k7EU0jcBgfRhQ7MTttEWIoOBxGEHAQUR9zIxFpSR9NL"
        "UlzaUNlFWUOGDsRJ01zSXdiFBFJHCRJH1QURhg7LWIUd2VXcz9zJ207EUkxRhRzZVtiHEkqFFE7MWIQd1tzSXNRP"
        "0ktEWlXEVdzH0lUFD9lP1EfEWkRcBAfTTgcaTsRbXdpc1dNI0kjRhA7LWUIb8da19aa";
    CHECK(encode_replay_code(golden) == code);
    CHECK(play_back(decode_replay_code(code, game::cartridges()).value()).status().score ==
          golden.score);
}

TEST_CASE("Any replay survives a round trip through its code") {
    std::mt19937 random{1};
    for (int index = 0; index < 200; ++index) {
        const Cartridge& cartridge = game::cartridges()[index % game::cartridges().size()];
        Replay replay{.setup = {.cartridge = &cartridge,
                                .seed = static_cast<std::uint32_t>(random()),
                                .hitbox = static_cast<Hitbox>(random() % 2)},
                      .ranked = random() % 2 == 0};
        for (int segment = 0; segment < index; ++segment) {
            const auto max_duration = 2U << random() % 13;
            replay.input.append(make_buttons_from_bits(random() % 64),
                                static_cast<int>(1 + random() % max_duration));
        }
        check_code_round_trip(replay);
    }
}

TEST_CASE("The longest replay and the densest replay file both fit a code") {
    Replay replay{.setup = {.cartridge = test::get_cartridge("hop")}};
    SECTION("24 hours") {
        replay.input.append({Button::action}, get_max_ticks(*replay.setup.cartridge));
        check_code_round_trip(replay);
        replay.input.append({}, 1);
        CHECK_THAT(get_decode_error(encode_replay_code(replay)), mentions("24 hours"));
    }
    SECTION("8 MiB") {
        constexpr std::string_view densest_rows = R"([1],[1,"up"],)";
        constexpr std::size_t scale = 64;
        for (std::size_t size = 0; size < max_replay_bytes / scale; size += densest_rows.size()) {
            replay.input.append({});
            replay.input.append({Button::up});
        }
        CHECK(encode_replay_code(replay).size() * scale <= max_replay_code_length);
        check_code_round_trip(replay);
    }
}

TEST_CASE("A code takes at most 40 characters plus 1.5 for each change") {
    const std::string id(GENERATE(1, 14, 15, 255), 'x');
    const Cartridge cartridge = make_cartridge_with_id(id);
    Replay replay{.setup = {.cartridge = &cartridge, .seed = 0xffffffff}};
    for (int tick_count = 2; tick_count <= 14; ++tick_count) {
        for (unsigned bits = 0; bits < 32; ++bits) {
            if ((bits & 3) != 3 && (bits & 12) != 12) {
                replay.input.append(make_buttons_from_bits(bits), tick_count);
                const std::size_t change_count = replay.input.segments().size() - 1;
                REQUIRE(encode_replay_code(replay).size() <= 40 + change_count * 3 / 2);
            }
        }
    }
}

TEST_CASE("A code may have white space around it, or end a link") {
    const std::string text =
        GENERATE(" \t" + documented_code + "\r\n", "\xEF\xBB\xBF" + documented_code,
                 "https://example.org/a=b/candy-hunt.html#watch=" + documented_code + '\n',
                 "file:///tmp/candy-hunt.html#race=" + documented_code,
                 "page.html#watch=" + documented_code);
    CHECK(is_replay_code_or_link(text));
    CHECK(encode_replay_code(decode_replay_code(text, game::cartridges()).value()) ==
          documented_code);
}

TEST_CASE("File names are not taken for codes") {
    for (const char* name :
         {"", "run", "run.toml", "CH1.toml", "CH1/run", "a-long-file-name-for-a-run.toml"}) {
        CHECK_FALSE(is_replay_code_or_link(name));
    }
    CHECK(is_replay_code_or_link(documented_code.substr(0, 5)));
    CHECK(is_replay_code_or_link(documented_code.substr(1)));
}

TEST_CASE("Every cut and every change of one character is refused") {
    for (std::size_t index = 0; index < documented_code.size(); ++index) {
        CAPTURE(index);
        CHECK_THAT(get_decode_error(documented_code.substr(0, index)),
                   mentions(index < 3 ? "not a replay code" : "cut short"));
        for (int character = 0; character < 256; ++character) {
            std::string altered = documented_code;
            altered[index] = static_cast<char>(character);
            REQUIRE(decode_replay_code(altered, game::cartridges()).has_value() ==
                    (altered == documented_code));
        }
    }
}

TEST_CASE("The refusal of a code names its cause") {
    CHECK_THAT(get_decode_error(documented_code + 'A'), mentions("altered"));
    CHECK_THAT(get_decode_error(documented_code + "<b>"), mentions("only letters"));
    CHECK_THAT(get_decode_error("CH2" + documented_code.substr(3)), mentions("newer version"));
    CHECK_THAT(get_decode_error(std::string(max_replay_code_length + 1, 'A')),
               mentions("too long"));
    CHECK_THAT(get_decode_error("https://example.org/"), mentions("not a replay code"));
    CHECK(get_decode_error(documented_code, {}) == "the code is for another game: practice");
    CHECK(get_decode_error(test::wrap_code_payload("\2\x1b[\0\0\0\0"s)) ==
          "the code is for another game: ?");
    for (const std::string& input : {"\xfd\0"s, "\xfc\x40\1"s, "\0\0"s, "\0\x81"s, "\xfc"s}) {
        CHECK_THAT(get_decode_error(test::wrap_code_payload("\3hop\0\0\0\0"s + input)),
                   mentions("altered"));
    }

    const std::array cartridges{make_cartridge_with_id("a-long-name-for-game-1"),
                                make_cartridge_with_id("a-long-name-for-game-2")};
    const std::string code = encode_replay_code({.setup = {.cartridge = cartridges.data()}});
    CHECK(get_decode_error(code, std::span{cartridges}.subspan(1)) ==
          "the code is for another game: a-long-na...");
}
