#include "engine/devtools/checked_module.hpp"

#include "engine/core/text.hpp"
#include "engine/desktop/output_file.hpp"
#include "engine/devtools/fault_report.hpp"

namespace engine {

namespace {

constexpr std::string_view random_remedy = "use context.random";
constexpr std::string_view clock_remedy = "use context.tick in place of the clock";
constexpr std::string_view process_remedy = "use only the Context and members";
constexpr auto impure_functions = std::to_array<ImpureFunction>(
    {{"rand", "rand()", random_remedy},
     {"random", "random()", random_remedy},
     {"drand48", "drand48()", random_remedy},
     {"lrand48", "lrand48()", random_remedy},
     {"mrand48", "mrand48()", random_remedy},
     {"arc4random", "arc4random()", random_remedy},
     {"arc4random_uniform", "arc4random_uniform()", random_remedy},
     {"getrandom", "getrandom()", random_remedy},
     {"getentropy", "getentropy()", random_remedy},
     {"_ZNSt13random_device9_M_getvalEv", "std::random_device", random_remedy},
     {"time", "time()", clock_remedy},
     {"clock", "clock()", clock_remedy},
     {"clock_gettime", "clock_gettime()", clock_remedy},
     {"gettimeofday", "gettimeofday()", clock_remedy},
     {"timespec_get", "timespec_get()", clock_remedy},
     {"_ZNSt6chrono3_V212steady_clock3nowEv", "std::chrono::steady_clock::now()", clock_remedy},
     {"_ZNSt6chrono3_V212system_clock3nowEv", "std::chrono::system_clock::now()", clock_remedy},
     {"getenv", "getenv()", process_remedy},
     {"getpid", "getpid()", process_remedy}});

constexpr const char* sanitizer_option =
    "-fsanitize=address,undefined,bounds-strict,float-cast-overflow";

std::string make_trap_marker(const ImpureFunction& function) {
    return concat("[trapped ", function.symbol, ']');
}

}  // namespace

CheckedModule::CheckedModule(const GameCompiler& compiler) : compiler_{compiler} {
    const std::string object = directory_.get_path() / "game.o";
    // The vptr check needs the worker and the game to share one C++ runtime, which they do not.
    print_diagnostics(compiler.compile_game(
        {sanitizer_option, "-fno-sanitize=vptr", "-fno-sanitize-recover=all", "-c", "-o", object}));
    const std::string undefined = compiler.run_binary_tool("nm", {"--undefined-only", object});
    for (const ImpureFunction& function : impure_functions) {
        if (undefined.contains(concat(" U ", function.symbol, '\n'))) {
            traps_.push_back(function);
        }
    }
    link_module();
}

// Signals are left to the worker's own handler. A mismatch between allocation and deallocation is
// normal here, because the worker has its own operator new.
std::vector<std::string> CheckedModule::list_environment() const {
    return {make_preload_variable({compiler_.find_library("libasan.so"),
                                   compiler_.find_library("libubsan.so"),
                                   compiler_.find_library("libstdc++.so")}),
            "ASAN_OPTIONS=abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:"
            "detect_stack_use_after_return=0:handle_segv=0:handle_sigfpe=0:handle_sigbus=0:"
            "use_sigaltstack=0:quarantine_size_mb=32:malloc_context_size=0",
            "UBSAN_OPTIONS=abort_on_error=1:symbolize=0"};
}

std::optional<ImpureFunction> CheckedModule::remove_triggered_trap(std::string_view error_output) {
    const auto trap = std::ranges::find_if(traps_, [&](const ImpureFunction& function) {
        return error_output.contains(make_trap_marker(function));
    });
    if (trap == traps_.end()) {
        return std::nullopt;
    }
    const ImpureFunction function = *trap;
    traps_.erase(trap);
    link_module();
    return function;
}

std::optional<std::string> CheckedModule::find_variable_name(std::uintptr_t offset) const {
    for (const Line& line : list_content_lines(symbol_table_)) {  // "ADDRESS SIZE TYPE NAME"
        const std::vector<std::string_view> words = split_words(line.text);
        const std::optional<int> address = parse_int(words[0], 16);
        const std::optional<int> size = words.size() > 3 ? parse_int(words[1], 16) : std::nullopt;
        if (address && size && offset - *address < static_cast<std::uintptr_t>(*size)) {
            return std::string{words[3].begin(), line.text.end()};
        }
    }
    return std::nullopt;
}

// A trap never returns, so it need not have the signature of its function.
void CheckedModule::link_module() {
    std::string source = "extern \"C\" int dprintf(int, const char*, ...);\n";
    for (const ImpureFunction& function : traps_) {
        source += concat("void trap_", function.symbol, "() asm(\"", function.symbol,
                         "\");\nvoid trap_", function.symbol, "() { dprintf(2, \"",
                         make_trap_marker(function), "\"); __builtin_abort(); }\n");
    }
    const std::filesystem::path traps = directory_.get_path() / "traps.cpp";
    write_file(traps, source);
    compiler_.run_compiler({sanitizer_option, "-fPIC", "-fvisibility=hidden", "-shared", traps,
                            directory_.get_path() / "game.o", "-o", get_path()});
    symbol_table_ = compiler_.run_binary_tool(
        "nm", {"--defined-only", "--print-size", "--demangle", get_path()});
}

}  // namespace engine
