// Times the canvas and is_hit beside their peers. docs/performance.md has the figures.
#include <format>

#include "engine/desktop/command_line.hpp"
#include "engine/desktop/terminal.hpp"
#include "tools/candy-bench/contests.hpp"

namespace candy_bench {

using namespace engine;

namespace {

constexpr std::string_view program_name = "candy-bench";
constexpr std::string_view csv_header = "case,ours_ns,peer,peer_ns,ratio,target\n";
constexpr std::string_view table_header =
    "| case            |   ours, ns | peer                |   peer, ns |  ratio | target | result "
    "|\n"
    "|-----------------|-----------:|---------------------|-----------:|-------:|-------:|--------|"
    "\n";

std::string format_csv_row(const Result& result) {
    return std::format("{},{:.3f},{},{:.3f},{:.3f},{:.3g}\n", result.name, result.ours_ns,
                       result.peer, result.peer_ns, result.ratio(), result.target);
}

std::string format_table_row(const Result& result) {
    return std::format("| {:15} | {:10.1f} | {:19} | {:10.1f} | {:6.2f} | {:6g} | {:6} |\n",
                       result.name, result.ours_ns, result.peer, result.peer_ns, result.ratio(),
                       result.target, result.ratio() < result.target ? "missed" : "met");
}

void run(bool csv) {
    const std::vector<Contest> contests = all_contests();
    for (const Contest& contest : contests) {
        check_agreement(contest);
    }
    print(csv ? csv_header : table_header);
    for (const Contest& contest : contests) {
        const Result result = time_contest(contest);
        print(csv ? format_csv_row(result) : format_table_row(result));
    }
}

}  // namespace
}  // namespace candy_bench

int main(int argc, char** argv) {
    return engine::run_program(candy_bench::program_name, [&] {
        engine::CommandSpec app{
            std::string{candy_bench::program_name},
            "Times the canvas beside SDL2's software surfaces, after checking that both draw\n"
            "the same pixels. The ratio is the peer's time over ours."};
        bool csv = false;
        add_flag(app, "--csv", csv, "Print CSV in place of a Markdown table");
        if (engine::parse_command_line(app, argc, argv)) {
            candy_bench::run(csv);
        }
    });
}
