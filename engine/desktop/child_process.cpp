#include "engine/desktop/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <ranges>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/desktop/file_descriptor.hpp"
#include "engine/desktop/platform.hpp"

namespace engine {
namespace {

// Collects one of the child's output streams.
class OutputPipe {
public:
    void open() {
        std::array<int, 2> descriptors{};
        if (pipe(descriptors.data()) != 0) {
            throw std::system_error{errno, std::generic_category(), "cannot create a pipe"};
        }
        read_end_ = FileDescriptor{descriptors[0]};
        write_end_ = FileDescriptor{descriptors[1]};
        for (const int descriptor : descriptors) {
            fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        }
        fcntl(get_read_end(), F_SETFL, O_NONBLOCK);
    }

    int get_read_end() const { return read_end_.get(); }
    int get_write_end() const { return write_end_.get(); }
    void close_write_end() { write_end_ = FileDescriptor{}; }

    // Returns whether any bytes were available.
    bool append_block(std::string& text) {
        std::array<char, 1 << 16> block;
        const ssize_t count =
            get_read_end() < 0 ? 0 : read(get_read_end(), block.data(), block.size());
        if (count > 0) {
            text.append(block.data(), static_cast<std::size_t>(count));
        } else if (count == 0) {
            read_end_ = FileDescriptor{};
        }
        return count > 0;
    }

private:
    FileDescriptor read_end_;
    FileDescriptor write_end_;
};

// setrlimit fails only where the inherited limit is lower, and that one then stays in force.
void apply_process_limits(const ProcessLimits& limits) {
    const auto apply_limit = [](auto resource, rlim_t soft_limit, rlim_t hard_limit) {
        if (const rlimit limit{soft_limit, hard_limit}; soft_limit > 0) {
            setrlimit(resource, &limit);
        }
    };
    apply_limit(RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1);
    apply_limit(RLIMIT_DATA, limits.memory_bytes, limits.memory_bytes);
    apply_limit(RLIMIT_FSIZE, limits.file_bytes, limits.file_bytes);
    const rlimit no_core_dump{0, 0};
    setrlimit(RLIMIT_CORE, &no_core_dump);
}

pid_t start_process(const ProcessOptions& options, OutputPipe& output, OutputPipe& error) {
    const std::optional<std::string> program = find_program(options.arguments.at(0));
    if (!program) {
        throw std::runtime_error{concat("cannot find the program ", options.arguments[0])};
    }
    std::vector<std::string> arguments = options.arguments;
    std::vector<std::string> environment = merge_environment(options.environment);
    const std::vector<char*> argv = make_null_terminated_array(arguments);
    const std::vector<char*> envp = make_null_terminated_array(environment);

    // No other thread may fork between pipe() and FD_CLOEXEC, or its child would inherit the pipe.
    static std::mutex fork_mutex;
    const std::scoped_lock lock{fork_mutex};
    output.open();
    error.open();
    const pid_t id = fork();
    if (id < 0) {
        throw std::system_error{errno, std::generic_category(), "cannot create a process"};
    }
    if (id == 0) {
        // Only async-signal-safe calls are allowed from here to execve.
        setsid();
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        for (const int number : {SIGPIPE, SIGXFSZ, SIGXCPU}) {
            std::signal(number, SIG_DFL);
        }
        dup2(output.get_write_end(), STDOUT_FILENO);
        dup2(error.get_write_end(), STDERR_FILENO);
        close(STDIN_FILENO);
        if (open("/dev/null", O_RDONLY) == STDIN_FILENO &&
            (options.working_directory.empty() || chdir(options.working_directory.c_str()) == 0)) {
            apply_process_limits(options.limits);
            execve(program->c_str(), argv.data(), envp.data());
        }
        _exit(127);
    }
    output.close_write_end();
    error.close_write_end();
    return id;
}

// Leaves the child unreaped, so that its id cannot be reused before its group is killed.
bool has_process_ended(pid_t id) {
    siginfo_t information{};
    return waitid(P_PID, id, &information, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           information.si_pid != 0;
}

ProcessEnd collect_output(pid_t id, const ProcessLimits& limits, OutputPipe& output,
                          OutputPipe& error, ProcessResult& result) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::seconds{limits.wall_seconds};
    while (!is_stop_requested()) {
        const bool has_ended = has_process_ended(id);
        const bool had_output = output.append_block(result.standard_output);
        const bool had_error = error.append_block(result.standard_error);
        if (limits.output_bytes > 0 &&
            result.standard_output.size() + result.standard_error.size() > limits.output_bytes) {
            return ProcessEnd::output_limit;
        }
        if (has_ended) {
            if (!had_output && !had_error) {
                return ProcessEnd::exited;
            }
            kill(-id, SIGKILL);  // A descendant could keep the pipes full for ever.
        }
        if (limits.wall_seconds > 0 && Clock::now() > deadline) {
            return ProcessEnd::wall_limit;
        }
        std::array<pollfd, 2> pipes{
            {{output.get_read_end(), POLLIN, 0}, {error.get_read_end(), POLLIN, 0}}};
        const bool are_both_closed = pipes[0].fd < 0 && pipes[1].fd < 0;
        poll(pipes.data(), pipes.size(), are_both_closed ? 1 : 20);
    }
    return ProcessEnd::interrupted;
}

}  // namespace

std::vector<std::string> merge_environment(const std::vector<std::string>& changes) {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.emplace_back(*variable);
    }
    for (const std::string& change : changes) {
        const std::string prefix = change.substr(0, change.find('=')) + '=';
        std::erase_if(variables, [&](const std::string& old) { return old.starts_with(prefix); });
        if (change.contains('=')) {
            variables.push_back(change);
        }
    }
    return variables;
}

std::vector<char*> make_null_terminated_array(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& s) { return s.data(); });
    return pointers;
}

std::optional<std::string> find_program(std::string_view name) {
    const char* const variable = std::getenv("PATH");
    const std::string_view search_path =
        name.contains('/') ? "." : (variable == nullptr ? "/usr/bin:/bin" : variable);
    for (const auto directory : std::views::split(search_path, ':')) {
        std::error_code error;
        const auto path =
            absolute(std::filesystem::path{std::string_view{directory}} / name, error);
        if (is_regular_file(path, error) && access(path.c_str(), X_OK) == 0) {
            return path.string();
        }
    }
    return std::nullopt;
}

ProcessResult run_process(const ProcessOptions& options) {
    OutputPipe output;
    OutputPipe error;
    ProcessResult result;
    const pid_t id = start_process(options, output, error);
    result.end = collect_output(id, options.limits, output, error, result);
    kill(id, SIGKILL);  // It has no group of its own until it has called setsid().
    kill(-id, SIGKILL);

    int status = 0;
    rusage usage{};
    while (wait4(id, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    result.peak_memory_bytes = static_cast<std::size_t>(usage.ru_maxrss) * 1024;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (result.end == ProcessEnd::exited && WIFSIGNALED(status)) {
        result.end = result.code == SIGXCPU ? ProcessEnd::cpu_limit : ProcessEnd::signalled;
    }
    return result;
}

}  // namespace engine
