#include "engine/desktop/desktop_host.hpp"

#include <thread>

#include "engine/core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/player.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sheets.hpp"

using namespace engine;
using test::Player;

namespace {

struct LoggingDesktopHost : DesktopHost {
    explicit LoggingDesktopHost(const std::filesystem::path& directory)
        : DesktopHost{{directory, game::cartridges()},
                      [this](const std::string& message) { log.push_back(message); },
                      [](const std::string& /*text*/) {}} {}

    std::vector<std::string> log;
};

// One point in Classic.
constexpr std::string_view one_point_script =
    "game = 'classic'\nseed = 7\ninput = [[3, 'right'], [18, 'up']]\n";

}  // namespace

TEST_CASE("Settings of format 1 open whole") {
    const test::TemporaryDirectory data;
    data.write("settings.toml",
               test::read_contents(test::source_directory / "tests/golden/settings-1.toml"));
    Settings expected{.last_choice = "hop",
                      .hitbox = Hitbox::full,
                      .effects_volume = 3,
                      .scaling = Scaling::fit,
                      .shake = false};
    expected.bindings.rebind(Control::left, "j");
    const ParsedSettings parsed =
        parse_settings(LoggingDesktopHost{data.get_path()}.load_settings().values,
                       game::make_console_config().list_choice_ids());
    CHECK(parsed.settings == expected);
    CHECK(parsed.errors.empty());
}

TEST_CASE("Two copies of the game change only their own values in the settings file") {
    const test::TemporaryDirectory data;
    data.write("settings.toml", "# mine\nmusic_volume = 2 # low\neffects_volume = 3\nshake = 1\n");
    LoggingDesktopHost first_host{data.get_path()};
    LoggingDesktopHost second_host{data.get_path()};
    Player first{first_host};
    Player second{second_host};
    first.type("up up enter down right");
    second.type("up up enter down down right");
    second.shut_down();
    CHECK(test::read_contents(data / "settings.toml") ==
          "# mine\nmusic_volume = 3 # low\neffects_volume = 4\nshake = 1\n");
    CHECK_THAT(first_host.log.at(0), mentions("settings.toml:4: shake"));
}

TEST_CASE("A data directory that cannot be written gives one notice and the game plays on") {
    const test::TemporaryDirectory directory;
    LoggingDesktopHost host{directory.write("file", "") / "data"};
    Player player{host, "flap"};
    for (int run = 0; run < 2; ++run) {
        player.type("h enter enter");
        REQUIRE(player.wait_for_status("retry"));
    }
    REQUIRE(host.log.size() == 1);
    CHECK_THAT(host.log[0], mentions("file/data"));
}

TEST_CASE("Damaged files are named in turn and never overwritten") {
    const test::TemporaryDirectory data;
    data.write("settings.toml", "hitbox = ");
    data.write("scores/good.toml", one_point_script);
    for (int i = 0; i < 50; ++i) {
        data.write(concat("scores/", i, ".toml"), "game = ");
    }
    LoggingDesktopHost host{data.get_path()};
    Player player{host};
    CHECK(player.sees("Options are not saved"));
    player.select("Classic");
    CHECK(player.sees("Best 1"));
    CHECK(player.wait_for("Skipped", 250));
    CHECK(player.wait_for("more in the terminal", 250));
    player.wait(60);
    player.type("j h");
    CHECK(host.log.size() == 51);
    CHECK(test::read_contents(data / "settings.toml") == "hitbox = ");
    CHECK(test::read_contents(data / "scores/0.toml") == "game = ");
}

TEST_CASE("The options say that they are not saved until the file is fixed") {
    const test::TemporaryDirectory data;
    data.write("settings.toml", "hitbox = ");
    LoggingDesktopHost host{data.get_path()};
    Player player{host};
    player.type("up up enter");
    CHECK(player.sees("changes cannot be saved"));
    data.write("settings.toml", "");
    player.type("enter");
    CHECK_FALSE(player.sees("changes cannot be saved"));
}

TEST_CASE("100 kills in the middle of saving lose no score") {
    const Replay replay = test::read_golden_replay("arcade");
    Random random{1};
    for (int batch = 0; batch < 10; ++batch) {
        const test::TemporaryDirectory data;
        const DataDirectory directory{data.get_path(), game::cartridges()};
        std::size_t known_count = 0;
        for (int kill = 0; kill < 10; ++kill) {
            const std::string key = concat("scores/", kill);
            test::Process saver{[&] {
                while (true) {
                    directory.write_run(key, replay);
                }
            }};
            while (!exists(data / (key + ".toml"))) {
                std::this_thread::yield();
            }
            std::this_thread::sleep_for(std::chrono::microseconds{random.between(0, 1500)});
            saver.kill();
            REQUIRE(saver.wait().status > 128);
            const RunsLoaded loaded = directory.read_all_runs();
            REQUIRE(loaded.errors.empty());
            REQUIRE(loaded.runs.size() == ++known_count);
        }
    }
}

TEST_CASE("F12 and F9 save pictures without overwriting any and say where") {
    const test::TemporaryDirectory data;
    LoggingDesktopHost host{data.get_path()};
    Player player{host, "practice"};
    player.hold("left", 30);
    player.type("f12 f12 f9");
    REQUIRE(host.log.size() == 3);
    CHECK(test::list_files(data / "pictures").size() == 3);
    CHECK(player.sees("Saved"));
    const auto get_path = [](const std::string& text) { return text.substr(text.find('/')); };
    CHECK(test::read_png(get_path(host.log[0])).width() == 480);
    CHECK(test::read_gif(get_path(host.log[2])).seconds() == Approx(37 / 30.0).epsilon(0.05));
}

TEST_CASE("A saved sheet is reloaded and a half-written one leaves the old art") {
    const test::TemporaryDirectory data;
    const auto make_sheet = [](int size) {
        return test::png_of_shape(24, 8, [size](int x, int y) { return x % 8 < size && y < size; });
    };
    const std::filesystem::path sheet = data.write("sheet.png", make_sheet(3));
    SkinLoader loader{sheet, std::nullopt};
    LoggingDesktopHost host{data.get_path()};
    Player player{host, "practice"};
    const auto measure_boy_after_saving = [&](const std::string& bytes) {
        data.write("sheet.png", bytes);
        last_write_time(sheet, last_write_time(sheet) + std::chrono::seconds{bytes.size()});
        host.poll_skin(loader);
        host.poll_skin(loader);
        player.wait(1);
        const Colour colour = player.get_frame().at(76, 56);
        CHECK(player.get_output().palette.colours()[colour] == 0xffffff);
        return std::ranges::count(player.get_frame().pixels().subspan(56 * 160 + 76, 8), colour);
    };
    player.send(Player::Kind::focus_lost);
    CHECK(measure_boy_after_saving(make_sheet(6)) == 6);
    CHECK(measure_boy_after_saving(make_sheet(4).substr(0, 50)) == 6);
    CHECK_THAT(host.log.at(0), mentions("cut short"));
    CHECK(measure_boy_after_saving(make_sheet(4)) == 4);
}

TEST_CASE("The scores command names false and damaged files and lists the rest") {
    const test::TemporaryDirectory home;
    const test::Command scores{"env", "XDG_DATA_HOME=" + home.get_path().string(), test::candy_hunt,
                               "scores"};
    CHECK(test::run(scores).out == "No scores yet.\n");

    home.write("candy-hunt/scores/GOOD.TOML", concat(one_point_script, "date = 2027-01-11"));
    home.write("candy-hunt/scores/copy.toml", one_point_script);
    home.write("candy-hunt/scores/false.toml", "game = 'classic'\nseed = 1\nscore = 7777");
    home.write("candy-hunt/scores/unranked.toml", concat(one_point_script, "ranked = false"));
    home.write("candy-hunt/scores/torn.toml", "game = 'cla");
    home.write("candy-hunt/scores/.saving-123456.tmp", "game = 'cla");
    const test::Outcome outcome = test::run(scores);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out,
               mentions("Classic, shrunken hitbox\n  1.       1            2027-01-11") &&
                   !mentions("  2."));
    CHECK_THAT(outcome.err, mentions("torn.toml:1") && mentions("false.toml") &&
                                mentions("unranked.toml") && !mentions(".tmp"));
    CHECK(exists(home / "candy-hunt/scores/false.toml"));
}
