// Compiles a game into a shared object that holds only the learner's code. It takes the engine from
// the candy-hunt process that loads it, so there is almost nothing to link.
#pragma once

#include <stdexcept>
#include <vector>

#include "engine/devtools/project.hpp"

namespace engine {

// what() is the compiler's output.
class CompileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class GameCompiler {
public:
    // Uses the first of $CXX, g++ and g++-16 that is GCC 16 or later. Throws if none is.
    explicit GameCompiler(GameProject project);

    // Precompiles <candy_hunt.hpp> in `directory`, unless the copy there is up to date.
    void precompile_header(const std::filesystem::path& directory);

    // Runs the compiler on the game, with `options` last. Returns its warnings.
    std::string compile_game(const std::vector<std::string>& options) const;

    // Runs the compiler with only `options`. Returns its output.
    std::string run_compiler(const std::vector<std::string>& options) const;

    // The path of one of the compiler's runtime libraries, such as "libasan.so".
    std::string find_library(std::string_view name) const;

    // Runs the compiler's own `program` from binutils. Returns its output, or nothing on failure.
    std::string run_binary_tool(std::string_view program, std::vector<std::string> options) const;

    const GameProject& get_project() const { return project_; }

private:
    std::vector<std::string> list_common_options() const;
    std::string query_compiler(const std::string& option) const;

    GameProject project_;
    std::filesystem::path sdk_directory_ = find_sdk_directory();
    std::string program_;
    std::filesystem::path precompiled_header_;  // without ".gch"; empty if there is none
};

}  // namespace engine
