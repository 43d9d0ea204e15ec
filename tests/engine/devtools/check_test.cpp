#include "engine/core/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace {

// A game that ends at tick 20. `update_body` starts on line 7, and `members` are on line 4.
class CheckedGame {
public:
    CheckedGame(std::string_view members, std::string_view update_body,
                std::string_view draw_body = "") {
        directory_.write(
            "it's \"a\" game/game.cpp",
            engine::concat(
                "#include <candy_hunt.hpp>\nusing namespace engine;\nstruct Game {\n", members,
                "\nvoid update(Context& context) {\nif (context.tick == 20) context.end_game();\n",
                update_body, "}\nvoid draw(Canvas& canvas) const {", draw_body, "}};\n"));
        directory_.write("it's \"a\" game/res/dot.txt", "7...\n....\n....\n....\n");
        outcome = test::run({test::candy_hunt, "check", directory_ / "it's \"a\" game"});
    }

    // The length of the replay that follows the first report with `text`.
    int count_replay_ticks(std::string_view text) const {
        const std::size_t start = outcome.out.find("replay: ", outcome.out.find(text)) + 8;
        const engine::Cartridge cartridge{.id = "it-s-a-game"};
        return read_replay(outcome.out.substr(start, outcome.out.find('\n', start) - start),
                           engine::Cartridges{&cartridge, 1})
            .input.ticks();
    }

    test::Outcome outcome;

private:
    test::TemporaryDirectory directory_;
};

}  // namespace

TEST_CASE("The check passes static constants, and a phantom hit is only advice") {
    const CheckedGame game{
        R"(Body dot = make_body("dot", Role::player, resources.get_sprite("dot"), {});)",
        R"(static const Sprite& sprite = resources.get_sprite("dot");
                              static const std::vector<std::string> names(3, std::string(40, 'x'));
                              if (context.tick == 9) context.check_hit(dot, make_body(names[0], Role::hazard, sprite, {1, 1}));)"};
    CAPTURE(game.outcome);
    CHECK(game.outcome.status == 0);
    CHECK_THAT(game.outcome.out,
               mentions("advice: a phantom hit, with no pixels touching, at tick 9"));
    CHECK(game.count_replay_ticks("phantom") == 9);
}

TEST_CASE("The check reports each crash with its line, its tick and a replay") {
    const CheckedGame game{"int kind = 0; int large = 2147483647; std::vector<int> list{1};",
                           R"(kind = context.tick == 1 ? context.random.between(0, 3) : kind;
                              if (kind == 0 && context.tick == 3) large += context.tick;
                              if (kind == 1 && context.tick == 4) list[1] = 0;
                              if (kind == 2 && context.tick == 5) context.play_sound("dit");
                              if (kind == 3 && context.tick == 6) { int& first = list[0]; list.resize(99); first = 2; })"};
    CHECK(game.outcome.status == 1);
    CHECK_THAT(
        game.outcome.out,
        mentions("game.cpp:8: undefined behaviour: signed integer overflow") &&
            mentions(
                "game.cpp:9: undefined behaviour: an index is out of range, in update at tick 4") &&
            mentions("game.cpp:10: there is no resource \"dit\"") &&
            mentions("game.cpp:11: undefined behaviour: heap-use-after-free"));
    CHECK(game.count_replay_ticks("overflow") == 3);
    CHECK(game.count_replay_ticks("dit") == 5);
}

TEST_CASE("The check names each source of outside state, even one with no visible effect") {
    const CheckedGame game{"long value = 0;", R"(if (context.tick == 3) value = rand() * 0;
                              if (context.tick == 4) value = time(nullptr) * 0;
                              static int counter = 0; counter += context.tick == 5;
                              if (context.tick == 99) value = clock();)"};
    CHECK(game.outcome.status == 1);
    CHECK_THAT(game.outcome.out,
               mentions("game.cpp:7: state outside the game object: a call of rand()") &&
                   mentions("game.cpp:8: state outside the game object: a call of time()") &&
                   mentions("::counter changes at tick 5") && mentions("uses clock()"));
    CHECK(game.count_replay_ticks("time()") == 4);
}

TEST_CASE("The check finds state that a copy, a draw or a second play does not reproduce") {
    const CheckedGame game{
        "int kind = 0; std::shared_ptr<int> shared = std::make_shared<int>(); mutable int draws = "
        "0;",
        R"(kind = context.tick == 1 ? context.random.between(0, 2) : kind;
           int unset[64];
           context.add_score(kind == 0 ? ++*shared : kind == 1 ? draws : unset[kind] % 100);)",
        "++draws;"};
    CHECK(game.outcome.status == 1);
    CHECK_THAT(game.outcome.out,
               mentions("after a rewind") && mentions("mutable") && mentions("no initial value"));
}

TEST_CASE("An unclosed brace is reported in game.cpp, and not in the file that includes it") {
    const CheckedGame game{"", "", "{"};
    CHECK(game.outcome.status == 1);
    CHECK_THAT(game.outcome.err, mentions("game.cpp:8:") && !mentions("entry.cpp"));
}

TEST_CASE("The check stops an endless loop") {
    const CheckedGame game{"int tick = 0;", "tick = context.tick;", "while (tick == 7) {}"};
    CHECK(game.outcome.status == 1);
    CHECK_THAT(game.outcome.out, mentions("game.cpp:8: endless loop"));
    CHECK(game.count_replay_ticks("endless") == 7);
}
