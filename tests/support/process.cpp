#include "tests/support/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <iostream>
#include <system_error>

#include "engine/desktop/child_process.hpp"

namespace test {
namespace {

void exec_command(Command command) {
    const std::vector<char*> arguments = engine::make_null_terminated_array(command);
    execvp(arguments[0], arguments.data());
    std::perror(arguments[0]);
    _exit(127);
}

}  // namespace

Process::Process(const Command& command) : Process{[&command] { exec_command(command); }} {}

Process::Process(const std::function<void()>& body) {
    const int out = open((directory_ / "out").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    const int err = open((directory_ / "err").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (out < 0 || err < 0) {
        throw std::runtime_error{"cannot make the files for a process's output"};
    }
    std::fflush(nullptr);  // or the child would inherit buffered output
    id_ = fork();
    if (id_ == 0) {
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        try {
            body();
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
            _exit(1);
        }
        _exit(0);
    }
    close(out);
    close(err);
    if (id_ < 0) {
        throw std::system_error{errno, std::generic_category(), "fork"};
    }
}

Process::~Process() {
    if (id_ > 0) {
        signal(SIGTERM);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (id_ > 0) {
        ::kill(id_, number);
    }
}

void Process::kill() const {
    signal(SIGKILL);
}

std::string Process::read_output() const {
    return read_contents(directory_ / "out");
}

Outcome Process::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_output(),
            read_contents(directory_ / "err")};
}

Outcome run_script(const std::string& script, const Command& arguments) {
    Command command{"bash", "-c", script, "bash"};
    command.append_range(arguments);
    return run(command);
}

Outcome run_in_little_memory(const Command& command) {
    return is_sanitized ? run(command) : run_script(R"(ulimit -v 524288; exec "$@")", command);
}

bool is_refused(const Outcome& outcome, const std::string& cause) {
    const bool is_expected = outcome.status == 1 && std::ranges::count(outcome.err, '\n') == 1 &&
                             outcome.err.contains(cause);
    if (!is_expected) {
        std::cerr << outcome << '\n';
    }
    return is_expected;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "status " << outcome.status << ", stdout: " << outcome.out.substr(0, 500)
                  << ", stderr: " << outcome.err;
}

}  // namespace test
