// Sharing, races and daily runs.
#include "engine/console/rival.hpp"
#include "engine/replay/replay_code.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;
using test::Player;

namespace {

// Classic with seed 7.
Replay make_one_point_run() {
    Replay replay{.setup = {test::get_cartridge("classic"), 7}};
    replay.input.append({Button::right}, 3);
    replay.input.append({Button::up}, 18);
    return replay;
}

void lose_with_one_point(Player& player) {
    player.collect_first_candy();
    REQUIRE(player.wait_for_status("retry"));
}

void lose_with_no_point(Player& player) {
    player.type("space");
    REQUIRE(player.wait_for_status("retry"));
}

}  // namespace

TEST_CASE("Share copies a link if the host has a base URL and otherwise a code") {
    test::MemoryHost host;
    host.properties.base_url = GENERATE(as<std::string>{}, "", "https://example.org/game.html");
    Player player{host, "classic"};
    lose_with_one_point(player);
    player.tap("share");
    const std::string code = encode_replay_code(host.runs.at("last"));
    const bool is_link = !host.properties.base_url.empty();
    CHECK(host.clipboard == (is_link ? "https://example.org/game.html#watch=" + code : code));
    CHECK(player.sees(is_link ? "Link copied" : "Code copied"));

    test::MemoryHost other_host;
    const Replay shared = decode_replay_code(host.clipboard, game::cartridges()).value();
    CHECK_THAT(Player(other_host, {.watch = shared}).get_output().status, mentions("score 1."));
    CHECK_THAT(Player(other_host, {.race = shared}).get_output().status, mentions("score 1."));
}

TEST_CASE("Taps alone share and watch and race a high score") {
    test::MemoryHost host;
    host.runs["scores/1"] = make_one_point_run();
    host.settings.values = {{"last_choice", std::string{"classic"}}};
    Player player{host};
    const auto tap_score_then = [&](std::string_view label) {
        player.tap("1.");
        player.tap(label);
    };
    player.tap("Scores");
    tap_score_then("Share");
    CHECK(host.clipboard == encode_replay_code(make_one_point_run()));
    player.wait(60);
    tap_score_then("Watch");
    player.hold("click", 1, {145, 115});  // "more", behind a ghost
    player.wait(1);
    player.tap("Back to the menu");
    player.tap("Scores");
    tap_score_then("Race");
    CHECK(player.sees("Race against score 1"));
    player.tap("pause");
    player.tap("Back to the menu");
    player.tap("Race");
    player.tap("Classic");
    CHECK(player.sees("Race against score 1"));
}

TEST_CASE("A race has the rival's seed and hitbox - a live difference and a verdict") {
    test::MemoryHost host;
    host.settings.values = {{"hitbox", std::string{"full"}}};
    Player player{host, {.race = make_one_point_run()}};
    player.type("space");
    CHECK(player.sees("Tied"));
    CHECK(player.wait_for("Behind by 1", 30));
    REQUIRE(player.wait_for_status("retry"));
    CHECK(player.get_output().status.starts_with("Race lost"));
    CHECK(host.runs.at("last").setup.seed == 7);
    CHECK(host.runs.at("last").setup.hitbox == Hitbox::shrunken);

    player.type("pad_south");
    lose_with_one_point(player);
    CHECK(player.get_output().status.starts_with("Race tied"));

    player.console.open({.race = Replay{make_one_point_run().setup}});
    player.collect_first_candy();
    CHECK(player.sees("Ahead by 1"));
    CHECK(player.wait_for_status("Race won!"));
}

TEST_CASE("In a game with no end the verdict comes when the rival's run ends") {
    Replay rival = make_one_point_run();
    rival.setup.cartridge = test::get_cartridge("practice");
    test::MemoryHost host;
    Player player{host, {.race = rival}};
    player.hold("down", 20);
    CHECK_FALSE(player.sees("Race lost"));
    player.wait(1);
    CHECK(player.sees("Race lost"));
}

TEST_CASE("The rival is drawn through the player's camera and never over a body") {
    const auto replay = std::make_shared<const Replay>(test::read_golden_replay("hop"));
    Rival rival{replay};
    RunRenderer renderer{replay->setup};
    const Run& run = renderer.run();
    const Skin skin;
    const auto advance_and_draw = [&](int tick, int delay) {
        replay->input.for_each_tick(run.tick() - delay, tick - delay, [&](Buttons held) {
            renderer.step(held);
            return true;
        });
        rival.advance_to(tick);
        Canvas canvas;
        rival.draw(canvas, renderer, skin);
        canvas.fill(Rect{0, 0, screen_width, 20}, colour::black);  // the score difference
        return canvas;
    };
    CHECK(advance_and_draw(0, 0) == Canvas{});

    constexpr int delay = 20;
    for (int tick = 0; tick < delay; ++tick) {
        renderer.step({});
    }
    const Canvas canvas = advance_and_draw(200, delay);
    Replay prefix = *replay;
    prefix.input.truncate(200);
    const Run rival_run = play_back(prefix);
    REQUIRE(rival_run.game().view().camera != run.game().view().camera);
    const Rect expected = Scene{&skin, run.game().view()}.get_area(rival_run.bodies().front());
    int pixel_count = 0;
    for_each_pixel(whole_screen, [&](Point at) {
        if (canvas.at(at.x, at.y) != colour::black) {
            CHECK(is_hit(Rect{at.x, at.y, 1, 1}, expected));
            ++pixel_count;
        }
    });
    CHECK(pixel_count > 5);
    CHECK(pixel_count <= expected.w * expected.h / 2);
}

TEST_CASE("The score difference does not cover a prize") {
    const auto replay = std::make_shared<const Replay>(Replay{{test::get_cartridge("classic"), 2}});
    const RunRenderer renderer{replay->setup};
    const Skin skin;
    const Scene scene{&skin};
    const std::vector<Body> bodies = renderer.run().bodies();
    const Body& candy = *std::ranges::find(bodies, Role::prize, &Body::role);
    REQUIRE(is_hit(candy.box, Rect{2, 11, 16, 5}));  // the area of "Tied"
    Canvas expected;
    renderer.draw(expected);
    Canvas actual = expected;
    Rival{replay}.draw(actual, renderer, skin);
    CHECK(actual != expected);
    for_each_pixel(candy.box, [&](Point at) {
        CHECK((!scene.covers(candy, at) || actual.at(at.x, at.y) == expected.at(at.x, at.y)));
    });
}

TEST_CASE("Game over offers a new seed and the same seed and a race against the best") {
    test::MemoryHost host;
    host.runs["scores/1"] = make_one_point_run();
    Player player{host, {.cartridge = test::get_cartridge("classic")}};
    const auto play_for_seed = [&] {
        lose_with_no_point(player);
        return host.runs.at("last").setup.seed;
    };
    const std::uint32_t first_seed = play_for_seed();
    player.type("left");
    CHECK(play_for_seed() == first_seed);
    player.type("space");
    CHECK(play_for_seed() != first_seed);
    player.type("pad_left_shoulder");
    CHECK(play_for_seed() == 7);
}

TEST_CASE("The daily seed is the local date") {
    const auto [offset_minutes, expected] = GENERATE(
        table<int, std::uint32_t>({{0, 20270108}, {12 * 60, 20270109}, {-12 * 60 - 1, 20270107}}));
    test::MemoryHost host;
    host.utc_offset_minutes = offset_minutes;
    Player player{host};
    player.select("Flap");
    player.type("pad_right pad_south");
    CHECK(player.sees("Daily run"));
    lose_with_no_point(player);
    CHECK(host.runs.at("last").setup.seed == expected);
}

TEST_CASE("Daily runs keep the day's best and a streak across launches") {
    test::MemoryHost host;
    const LaunchOptions daily{.cartridge = test::get_cartridge("flap"), .daily = true};
    const auto play_for_streak = [&](int days_later) {
        host.date += days_later * ms_per_day;
        Player player{host, daily};
        lose_with_no_point(player);
        return player.get_output().status;
    };
    host.date += 22 * ms_per_day;  // 30 January
    CHECK_THAT(play_for_streak(0), mentions("streak: 1."));
    CHECK_THAT(play_for_streak(0), mentions("streak: 1."));
    CHECK(host.list_runs("daily/").size() == 1);
    CHECK_THAT(play_for_streak(1), mentions("streak: 2."));
    CHECK_THAT(play_for_streak(1), mentions("streak: 3."));
    CHECK(Player(host, daily).sees("Today's best: 0"));

    host.date += ms_per_day;
    Player menu{host};
    menu.select("Flap");
    menu.type("right");
    CHECK(menu.sees("Streak: 3"));
    CHECK(menu.sees("No score yet"));
    CHECK_THAT(play_for_streak(1), mentions("streak: 1."));
}
