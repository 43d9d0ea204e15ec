// A game compiled for `check`: with sanitizers, and with a trap in place of each library function
// whose result depends on more than the seed and the input.
#pragma once

#include "engine/desktop/temporary_directory.hpp"
#include "engine/devtools/compiler.hpp"

namespace engine {

struct ImpureFunction {
    std::string_view symbol;
    std::string_view name;
    std::string_view remedy;
};

class CheckedModule {
public:
    // Prints the compiler's warnings. Throws a CompileError.
    explicit CheckedModule(const GameCompiler& compiler);

    std::filesystem::path get_path() const { return directory_.get_path() / "game.so"; }

    // The environment of a process that loads the module.
    std::vector<std::string> list_environment() const;

    // If `error_output` shows that a trap ended the worker, returns its function. The module is
    // then linked again with the real function, so that the search for other faults can continue.
    std::optional<ImpureFunction> remove_triggered_trap(std::string_view error_output);

    // The impure functions that the game refers to, and that have not triggered their traps.
    const std::vector<ImpureFunction>& get_traps() const { return traps_; }

    // The name of the variable that contains the byte at `offset`, or nothing.
    std::optional<std::string> find_variable_name(std::uintptr_t offset) const;

private:
    void link_module();

    const GameCompiler& compiler_;
    TemporaryDirectory directory_;
    std::vector<ImpureFunction> traps_;
    std::string symbol_table_;
};

}  // namespace engine
