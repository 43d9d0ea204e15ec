#include "engine/devtools/fault_report.hpp"

#include <charconv>
#include <csignal>
#include <ranges>

#include "engine/core/text.hpp"
#include "engine/desktop/terminal.hpp"

namespace engine {

namespace {

// The rest of the line after the last `marker`.
std::optional<std::string> find_after_marker(std::string_view output, std::string_view marker) {
    const std::size_t start = output.rfind(marker);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    output.remove_prefix(start + marker.size());
    return std::string{output.substr(0, output.find('\n'))};
}

// The sanitizers, the standard library and std::terminate all print their cause and then abort.
std::string describe_abort(std::string_view output) {
    if (const auto text = find_after_marker(output, "what():  ")) {
        const auto type = find_after_marker(output, "throwing an instance of ");
        return type == "'std::runtime_error'" ? *text : concat("uncaught exception: ", *text);
    }
    if (const auto type = find_after_marker(output, "throwing an instance of ")) {
        return concat("uncaught exception of type ", *type);
    }
    if (const auto text = find_after_marker(output, "runtime error: ")) {
        return concat("undefined behaviour: ", *text);
    }
    if (const auto text = find_after_marker(output, "ERROR: AddressSanitizer: ")) {
        return concat("undefined behaviour: ", text->substr(0, text->find(" on ")));
    }
    if (const auto text = find_after_marker(output, ": Assertion ")) {
        const bool is_index =
            text->contains("__n < ") || text->contains("__pos <") || text->contains("__idx < ");
        return is_index ? "undefined behaviour: an index is out of range"
                        : concat("crash: assertion ", text->substr(0, text->rfind('.')));
    }
    return "crash: abort() was called";
}

std::string describe_exit(const WorkerExit& exit) {
    if (exit.state.exceeded_limit == ExceededLimit::time) {
        return concat("endless loop or blocked call: timeout after more than ",
                      max_call_cpu_seconds, " seconds");
    }
    if (exit.state.exceeded_limit == ExceededLimit::memory) {
        return concat("endless loop or leak: memory use exceeds ", max_worker_memory_mib, " MiB");
    }
    switch (exit.signal) {
        case 0: return concat("the game ended the process with exit status ", exit.status);
        case SIGABRT: return describe_abort(exit.error_output);
        case SIGSEGV: return "crash: segmentation fault (an invalid pointer, or endless recursion)";
        case SIGFPE: return "crash: division by zero";
        default: return concat("crash: ", to_lower_case(strsignal(exit.signal)));
    }
}

std::string_view describe_game_call(GameCall call) {
    switch (call) {
        case GameCall::load: return "in the initialiser of a global ";
        case GameCall::construct: return "in the constructor ";
        case GameCall::update: return "in update ";
        case GameCall::draw: return "in draw ";
        case GameCall::list_bodies: return "in draw or list_bodies ";
        case GameCall::view: return "in view ";
        case GameCall::copy: return "in the copy constructor ";
        case GameCall::destroy: return "in the destructor ";
        default: return "";
    }
}

}  // namespace

Fault diagnose_fault(const WorkerExit& exit, const GameCompiler& compiler,
                     const std::filesystem::path& module) {
    const WorkerState& state = exit.state;
    const std::string cause = describe_exit(exit);
    // An error from Resources starts with its own location.
    const bool has_location = cause.starts_with(compiler.get_project().directory.string());
    const std::span stack{state.stack.begin(), std::ranges::find(state.stack, 0U)};
    return {has_location ? "" : find_source_location(stack, compiler, module), cause, state.call,
            state.tick};
}

std::string format_fault(const Fault& fault) {
    return concat(fault.location, fault.location.empty() ? "" : ": ", fault.cause, ", ",
                  describe_game_call(fault.call), "at tick ", fault.tick);
}

std::string find_source_location(std::span<const std::uintptr_t> offsets,
                                 const GameCompiler& compiler,
                                 const std::filesystem::path& module) {
    std::vector<std::string> options{"--inlines", "--exe=" + module.string()};
    for (const std::uintptr_t offset : offsets) {
        std::array<char, 2 * sizeof offset> digits{};
        options.emplace_back(digits.data(),
                             std::to_chars(digits.begin(), digits.end(), offset, 16).ptr);
    }
    const std::string output = compiler.run_binary_tool("addr2line", options);
    for (const Line& line : list_content_lines(output)) {
        if (line.text.starts_with((compiler.get_project().directory / "").string())) {
            return std::string{line.text.substr(0, line.text.find(" (discriminator"))};
        }
    }
    return "";
}

void print_diagnostics(std::string_view text) {
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    for (const auto line : std::views::split(text, '\n')) {
        std::fprintf(stderr, "%s\n", sanitize_text({line.begin(), line.end()}).c_str());
    }
}

}  // namespace engine
