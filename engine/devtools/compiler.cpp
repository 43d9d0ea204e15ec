#include "engine/devtools/compiler.hpp"

#include <unistd.h>

#include <cstdlib>

#include "engine/core/text.hpp"
#include "engine/desktop/child_process.hpp"
#include "engine/desktop/output_file.hpp"

namespace engine {

namespace fs = std::filesystem;

namespace {

constexpr int min_gcc_version = 16;
constexpr std::size_t max_header_bytes = 1 << 20;
constexpr ProcessLimits compiler_limits{
    .cpu_seconds = 120, .memory_bytes = std::size_t{4} << 30, .output_bytes = 16 << 20};

// In the C locale, the output is ASCII and its keywords are English.
ProcessResult run_build_tool(std::vector<std::string> arguments) {
    return run_process({.arguments = std::move(arguments),
                        .environment = {"LC_ALL=C"},
                        .limits = compiler_limits});
}

std::string find_gcc() {
    const char* const chosen = std::getenv("CXX");
    for (const char* const name : {chosen == nullptr ? "g++" : chosen, "g++", "g++-16"}) {
        if (const std::optional<std::string> path = find_program(name)) {
            // Clang does not have this option.
            const std::string version = run_build_tool({*path, "-dumpfullversion"}).standard_output;
            if (parse_int(version.substr(0, version.find('.'))) >= min_gcc_version) {
                return *path;
            }
        }
    }
    throw std::runtime_error{concat("this command needs GCC ", min_gcc_version,
                                    " or later; put its g++ on the PATH, or set CXX to it")};
}

// Changes if any file that the precompiled header holds may have changed.
std::size_t hash_engine_headers(const fs::path& sdk_directory) {
    std::size_t hash = 0;
    for (const char* const directory : {"engine/core", "engine/sdk"}) {
        for (const fs::path& file : fs::directory_iterator{sdk_directory / directory}) {
            if (file.extension() == ".hpp") {
                hash += std::hash<std::string>{}(read_file(file, max_header_bytes));
            }
        }
    }
    return hash;
}

}  // namespace

GameCompiler::GameCompiler(GameProject project)
    : project_{std::move(project)}, program_{find_gcc()} {}

void GameCompiler::precompile_header(const fs::path& directory) {
    const fs::path header = directory / "precompiled.hpp";
    const fs::path binary = header.string() + ".gch";
    std::vector<std::string> options = list_common_options();
    std::string key = concat(query_compiler("--version"), hash_engine_headers(sdk_directory_));
    for (const std::string& option : options) {
        key += option;
    }
    const std::string text =
        concat("// Cache key ", std::hash<std::string>{}(key), "\n#include <candy_hunt.hpp>\n");
    if (read_optional_file(header, max_header_bytes) != text || !exists(binary)) {
        // The binary appears last and whole, so an interrupted run leaves no stale one.
        fs::remove(binary);
        write_file(header, text);
        const std::string partial = concat(binary.string(), '.', getpid());
        options.append_range(
            std::array{std::string{"-xc++-header"}, header.string(), "-o" + partial});
        try {
            run_compiler(options);
        } catch (const CompileError&) {
            fs::remove(partial);
            throw;
        }
        fs::rename(partial, binary);
    }
    precompiled_header_ = header;
}

std::string GameCompiler::compile_game(const std::vector<std::string>& options) const {
    std::vector<std::string> all = list_common_options();
    // The learner may delete the build directory at any time.
    if (exists(precompiled_header_)) {
        all.append_range(std::array{std::string{"-include"}, precompiled_header_.string()});
    }
    all.push_back("-iquote" + project_.directory.string());
    std::vector<std::string> syntax_check = all;
    all.push_back(sdk_directory_ / "engine/sdk/entry.cpp");
    all.append_range(options);
    try {
        return run_compiler(all);
    } catch (const CompileError& error) {
        // A missing brace or semicolon at the end of game.cpp causes an error in entry.cpp.
        // Compiling game.cpp alone throws one with the right location.
        if (std::string_view{error.what()}.contains("/entry.cpp:")) {
            syntax_check.insert(syntax_check.end(),
                                {"-fsyntax-only", project_.directory / "game.cpp"});
            run_compiler(syntax_check);
        }
        throw;
    }
}

std::string GameCompiler::run_compiler(const std::vector<std::string>& options) const {
    std::vector<std::string> arguments{program_};
    arguments.append_range(options);
    const ProcessResult result = run_build_tool(std::move(arguments));
    std::string output = result.standard_output + result.standard_error;
    if (output.starts_with("In file included from") &&
        output.substr(0, output.find('\n')).contains("/entry.cpp:")) {
        output.erase(0, output.find('\n') + 1);
    }
    if (!result.has_succeeded()) {
        throw CompileError{output.empty() ? "the compiler was stopped\n" : output};
    }
    return output;
}

std::string GameCompiler::find_library(std::string_view name) const {
    const fs::path path = query_compiler(concat("-print-file-name=", name));
    if (!path.is_absolute()) {
        throw std::runtime_error{concat(program_, " has no ", name, "; install that library")};
    }
    return canonical(path);
}

std::string GameCompiler::run_binary_tool(std::string_view program,
                                          std::vector<std::string> options) const {
    options.insert(options.begin(), query_compiler(concat("-print-prog-name=", program)));
    return find_program(options.front()) ? run_build_tool(options).standard_output : "";
}

// -O0 compiles fastest, and the engine, which does the drawing, is optimised already.
std::vector<std::string> GameCompiler::list_common_options() const {
    return {"-std=c++23",
            "-O0",
            "-g1",
            "-pipe",
            "-fPIC",
            "-fvisibility=hidden",
            "-ffp-contract=off",
            "-fmax-errors=3",
            "-D_GLIBCXX_ASSERTIONS",
            "-Wall",
            "-Wno-sign-compare",
            "-Werror=return-type",
            "-I" + sdk_directory_.string(),
            "-I" + (sdk_directory_ / "engine/sdk").string()};
}

std::string GameCompiler::query_compiler(const std::string& option) const {
    const std::string output = run_compiler({option});
    return output.substr(0, output.find('\n'));
}

}  // namespace engine
