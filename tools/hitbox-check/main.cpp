// The cases and the diagnosis are in engine/audit, which the Lab shares. docs/hitbox-check.md is
// the manual.
#include <algorithm>
#include <atomic>
#include <thread>

#include "engine/desktop/command_line.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/terminal.hpp"
#include "tools/hitbox-check/report.hpp"

namespace hitbox_check {
namespace {

constexpr std::string_view program_name = "hitbox-check";
constexpr std::size_t max_thread_count = 8;

struct Arguments {
    std::vector<std::string> paths;
    std::string function_name;
    bool prints_csv = false;
};

bool parse_arguments(int argc, const char* const* argv, Arguments& arguments) {
    engine::CommandSpec program{
        std::string{program_name},
        "Is my is_hit right? Calls a collision function on every pair of small boxes, and\n"
        "shows the smallest case that it gets wrong. It runs the function's code.",
        "Example: hitbox-check game.py"};
    engine::OptionSpec& files =
        add_option(program, "FILE", "", "Python, JavaScript, Lua, C or C++",
                   [&](const std::string& path) { arguments.paths.push_back(path); });
    files.is_required = true;
    files.is_repeated = true;
    add_text(program, "--function", arguments.function_name, "NAME",
             "The function to test (the only one with a collision-like name)");
    add_flag(program, "--csv", arguments.prints_csv, "Print a row of CSV for each file");
    return parse_command_line(program, argc, argv);
}

std::vector<FileResult> check_files(const Arguments& arguments) {
    std::vector<FileResult> results(arguments.paths.size());
    std::atomic<std::size_t> next_index = 0;
    const auto check_remaining_files = [&] {
        for (std::size_t index = next_index++;
             index < results.size() && !engine::is_stop_requested(); index = next_index++) {
            results[index] = check_file(arguments.paths[index], arguments.function_name);
        }
    };
    const auto thread_count = std::min<std::size_t>(
        {results.size(), std::thread::hardware_concurrency(), max_thread_count});
    std::vector<std::jthread> threads;
    while (threads.size() + 1 < thread_count) {
        threads.emplace_back(check_remaining_files);
    }
    check_remaining_files();
    threads.clear();
    return results;
}

void print_results(const std::vector<FileResult>& results, bool prints_csv) {
    if (!prints_csv) {
        engine::print(results.size() == 1 ? format_report(results[0]) : format_table(results));
        return;
    }
    engine::print(format_csv(results));
    for (const FileResult& result : results) {
        if (!result.error.empty()) {
            engine::print_message(program_name, result.path + ": " + result.error);
        }
    }
}

}  // namespace
}  // namespace hitbox_check

int main(int argc, char** argv) {
    using namespace hitbox_check;
    bool have_all_passed = true;
    const int status = engine::run_program(program_name, [&] {
        if (Arguments arguments; parse_arguments(argc, argv, arguments)) {
            // Ctrl+C takes effect once the child processes and temporary directories are gone.
            engine::catch_stop_signals();
            const std::vector<FileResult> results = check_files(arguments);
            engine::release_stop_signals();
            print_results(results, arguments.prints_csv);
            have_all_passed = std::ranges::all_of(results, &FileResult::has_passed);
        }
    });
    return have_all_passed ? status : 1;
}
