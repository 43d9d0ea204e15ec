#include "engine/core/text.hpp"
#include "engine/desktop/child_process.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/desktop/platform.hpp"
#include "engine/desktop/temporary_directory.hpp"
#include "engine/desktop/terminal.hpp"
#include "engine/devtools/check_worker.hpp"
#include "engine/devtools/commands.hpp"
#include "engine/devtools/fault_report.hpp"
#include "engine/devtools/game_module.hpp"
#include "engine/replay/replay_code.hpp"
#include "engine/replay/trace.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t max_page_bytes = 64 << 20;
constexpr std::uint32_t compared_run_count = 4;
constexpr int compared_run_ticks = 1200;
constexpr std::size_t max_compared_trace_bytes = 4 << 20;

void check_page_destination(const fs::path& path) {
    if (is_directory(path)) {
        throw FileError{path, "it is a directory; --out takes the path of the HTML file"};
    }
    const std::string extension = to_lower_case(path.extension().string());
    if (is_regular_file(path) && !is_stream(path) && file_size(path) > 0 && extension != ".html" &&
        extension != ".htm") {
        throw FileError{path, "it exists and is not an HTML file, so it was not replaced"};
    }
}

// What the game does when GCC compiles it.
struct DesktopResults {
    std::string title;
    std::vector<std::pair<std::string, std::string>> traces;  // a replay code, and its trace
};

DesktopResults play_on_desktop(const GameCompiler& compiler, const ResourcePack& resources,
                               const DevtoolsArguments& arguments, const fs::path& module) {
    print_diagnostics(compiler.compile_game({"-shared", "-o", module}));
    WorkerProcess worker{{arguments.command_line,
                          {make_preload_variable({compiler.find_library("libstdc++.so")})},
                          true},
                         module,
                         resources};
    DesktopResults results;
    while (results.traces.size() < compared_run_count) {
        const std::optional<Message> message = worker.wait_for_message();
        if (!message) {
            throw std::runtime_error{
                format_fault(diagnose_fault(*worker.get_exit(), compiler, module))};
        }
        results.title = message->at(1);
        results.traces.emplace_back(message->at(2), message->at(3));
    }
    return results;
}

void compare_page_traces(const DesktopResults& expected, const fs::path& wasm) {
    for (const auto& [code, trace] : expected.traces) {
        const ProcessResult result = run_process(
            {.arguments = {"node", find_sdk_directory() / "tools/web/trace_code.mjs", wasm, code},
             .limits = {.cpu_seconds = 20, .output_bytes = max_page_bytes}});
        const std::size_t equal_size =
            std::ranges::mismatch(trace, result.standard_output).in1 - trace.begin();
        if (equal_size < trace.size() && !is_stop_requested()) {
            const std::string row = trace.substr(trace.rfind('\n', equal_size) + 1, 20);
            print_message("candy-hunt", concat("warning: the page and the desktop differ at tick ",
                                               parse_int(row.substr(0, row.find(','))).value_or(0),
                                               " of the run ", code,
                                               "; run `candy-hunt check`, and look for two random "
                                               "numbers among the arguments of one call"));
            return;
        }
    }
}

}  // namespace

void run_export_command(const DevtoolsArguments& arguments) {
    const GameProject project = open_project(arguments.directory);
    const fs::path output = arguments.output.value_or(arguments.directory / (project.id + ".html"));
    check_page_destination(output);

    catch_stop_signals();
    const TemporaryDirectory temporary;
    const fs::path resource_source = temporary.get_path() / "game_resources.cpp";
    const fs::path wasm = temporary.get_path() / "game.wasm";
    const fs::path page = temporary.get_path() / "page.html";
    const ResourcePack resources = load_resource_pack(project);
    write_file(resource_source, generate_resource_source(project, resources));
    const DesktopResults desktop = play_on_desktop(GameCompiler{project}, resources, arguments,
                                                   temporary.get_path() / "game.so");

    print_message("candy-hunt", "building the page; the first time takes several minutes");
    const fs::path root = find_sdk_directory();
    const fs::path sdk = root / "engine/sdk";
    const ProcessResult result = run_process(
        {.arguments = {"bash", root / "tools/web/build-page.sh", "--id=" + project.id,
                       "--title=" + desktop.title, "--output", page, "--wasm-output", wasm,
                       "--cache", get_user_cache_directory() / "candy-hunt/objects", "--include",
                       sdk, "--include", project.directory, sdk / "web_main.cpp", resource_source,
                       sdk / "entry.cpp"}});
    print_diagnostics(result.standard_error);
    if (!result.has_succeeded()) {
        throw FileError{output, "it was not written"};
    }
    compare_page_traces(desktop, wasm);
    const std::string html = read_file(page, max_page_bytes);
    write_file(output, html);
    if (!is_stream(output)) {
        print(sanitize_text(concat("Wrote ", output.string(), " (", html.size() / 1000, " kB)")) +
              '\n');
    }
}

void run_export_worker(const GameProject& project) {
    const Channel channel{FileDescriptor{worker_channel_descriptor}};
    const ConsoleConfig config = receive_game(project, channel).config;
    for (std::uint32_t seed = 1; seed <= compared_run_count; ++seed) {
        const Replay replay =
            make_random_replay(config.cartridges.front(), seed, compared_run_ticks);
        std::string trace;
        write_trace(replay, [&trace](std::string_view rows) {
            trace += trace.size() < max_compared_trace_bytes ? rows : "";
        });
        channel.send({"trace", std::string{config.title}, encode_replay_code(replay), trace});
    }
}

}  // namespace engine
