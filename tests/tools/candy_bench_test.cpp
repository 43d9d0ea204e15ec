#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tools/candy-bench/contest.hpp"

namespace {

const std::string candy_bench_program = PROGRAM_DIRECTORY "/candy-bench";

// Its outcome is the number of the part, unless that is the one that it gets wrong.
candy_bench::Entrant make_entrant(const std::string& name, int wrong_part = -1) {
    const auto pixels = std::make_shared<std::vector<std::uint8_t>>(1);
    return {name,
            [=](int part) {
                pixels->front() = static_cast<std::uint8_t>(part == wrong_part ? 0 : part);
            },
            [=] { return *pixels; }};
}

}  // namespace

TEST_CASE("candy-bench prints a CSV row for each case with its target and ratio") {
    const test::Outcome outcome = test::run({candy_bench_program, "--csv"});
    INFO(outcome);
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());

    const std::vector<std::string> lines = test::split_text(outcome.out, '\n');
    CHECK(lines.at(0) == "case,ours_ns,peer,peer_ns,ratio,target");
    std::string targets;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::vector<std::string> fields = test::split_text(lines[i], ',');
        REQUIRE(fields.size() == 6);
        CHECK(std::stod(fields[4]) ==
              Approx(std::stod(fields[3]) / std::stod(fields[1])).epsilon(0.01).margin(0.001));
        targets += fields[0] + '=' + fields[5] + ' ';
    }
    CHECK(targets ==
          "sprite8=4 sprite8_clipped=4 sprite8_flipped=4 sprite16=4 rect=4 tilemap=4 text=10 "
          "circle=5 frame=4 is_hit=2 ");
}

TEST_CASE("candy-bench has help and a version and refuses an unknown option") {
    CHECK_THAT(test::run({candy_bench_program, "--help"}).out, mentions("--csv"));
    CHECK(test::run({candy_bench_program, "--version"}).out == "candy-bench " CANDY_HUNT_VERSION
                                                               "\n");
    CHECK(test::is_refused(test::run({candy_bench_program, "--fast"}), "--fast"));
}

TEST_CASE("A contest is refused if any peer differs in any part") {
    candy_bench::Contest contest{"rect", 2, 1, make_entrant("ours"), {make_entrant("careful")}};
    CHECK_NOTHROW(check_agreement(contest));
    contest.peers.push_back(make_entrant("sloppy", 7));
    CHECK_THROWS_WITH(check_agreement(contest), "rect: our result differs from that of sloppy");
}
