#include "engine/console/medal.hpp"
#include "engine/console/score_verifier.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/player.hpp"

using namespace engine;

namespace {

// The first `tick_count` ticks of a golden Arcade run, with their true score.
Replay make_arcade_prefix(int tick_count) {
    Replay replay = test::read_golden_replay("arcade");
    replay.input.truncate(tick_count);
    replay.score = play_back(replay).status().score;
    return replay;
}

struct VerifiedScores {
    explicit VerifiedScores(const std::vector<Replay>& replays) {
        RunsLoaded loaded;
        for (const Replay& replay : replays) {
            const std::string name = concat(loaded.runs.size());
            loaded.runs.push_back({"scores/" + name, replay, name});
        }
        ScoreVerifier verifier{loaded, [this](const std::string& text) { errors.push_back(text); }};
        while (!verifier.is_finished()) {
            verifier.verify_batch(tables);
        }
        for (const Score& score :
             tables.get_top_scores(*test::get_cartridge("arcade"), Hitbox::shrunken)) {
            ranked_indexes += score.location;
        }
    }

    ScoreTables tables;
    std::vector<std::string> errors;
    std::string ranked_indexes;  // into `replays`, the best first
};

}  // namespace

TEST_CASE("Each hitbox has its own top five - and the earlier date wins a tie") {
    std::vector<Replay> replays;
    for (const int tick_count : {200, 601, 400, 600, 100, 500, 300}) {
        replays.push_back(make_arcade_prefix(tick_count));
        replays.back().date = tick_count;
    }
    REQUIRE(replays[1].score == replays[3].score);
    replays.push_back(test::read_golden_replay("arcade-full"));
    const VerifiedScores scores{replays};
    CHECK(scores.errors.empty());
    CHECK(scores.ranked_indexes == "31526");
    CHECK(scores.tables.get_top_scores(*test::get_cartridge("arcade"), Hitbox::full).size() == 1);
}

TEST_CASE("A stored run ranks by its playback - whether its claim is too high or too low") {
    std::vector<Replay> replays;
    for (const int tick_count : {100, 200, 300, 400, 500, 600, 900, 0}) {
        replays.push_back(make_arcade_prefix(tick_count));
    }
    replays[0].score = 7777;
    replays[6].score = 1;
    replays[7].score = 7777;
    const VerifiedScores scores{replays};
    CHECK(scores.ranked_indexes == "65432");
    REQUIRE(scores.errors.size() == 3);
    CHECK_THAT(scores.errors[0], mentions("0: the score differs") && mentions("7777"));
}

TEST_CASE("Copies of one run rank once - whatever their date or their input after the end") {
    Replay finished = make_arcade_prefix(600);
    finished.input.append({}, 20'000);
    finished.score.reset();
    REQUIRE(play_back(finished).is_over());
    std::vector replays(5, finished);
    replays[1].input.append({Button::left}, 10);
    replays[2].date = 2000;
    replays[3].date = 1000;
    CHECK(VerifiedScores{replays}.ranked_indexes == "3");
}

TEST_CASE("A run that is unranked or has no points is not a high score") {
    std::vector replays{make_arcade_prefix(1), make_arcade_prefix(300), make_arcade_prefix(400),
                        test::read_golden_replay("practice")};
    replays[1].ranked = false;
    replays[2].input.append({Button::hitbox});
    const VerifiedScores scores{replays};
    CHECK(scores.ranked_indexes.empty());
    CHECK(scores.errors.size() == 3);
}

TEST_CASE("Stored scores are verified after the first frame and a few per tick") {
    test::MemoryHost host;
    host.settings.values = {{"last_choice", std::string{"arcade"}}};
    host.ms_per_clock_read = 1;
    const Replay filler = make_arcade_prefix(200);
    for (int i = 0; i < 1000; ++i) {
        host.runs[concat("scores/", i)] = filler;
    }
    Replay& understated = host.runs["scores/z"] = make_arcade_prefix(600);
    const std::string expected = concat("Best ", understated.score.value());
    understated.score = 0;

    Console{game::make_console_config(), host}.advance_to(0);
    CHECK(host.take_events().empty());
    test::Player player{host};
    CHECK(player.sees(concat("Best ", filler.score.value())));
    CHECK(player.wait_for(expected, 300));
}

TEST_CASE("A medal is won at its score and not before") {
    const Cartridge& arcade = *test::get_cartridge("arcade");
    CHECK_FALSE(find_medal(arcade, 399));
    CHECK(find_medal(arcade, 400) == 0U);
    CHECK(find_medal(arcade, 2999) == 2U);
    CHECK(find_medal(arcade, 3000) == 3U);
    CHECK_FALSE(find_medal(*test::get_cartridge("practice"), 1000));
}
