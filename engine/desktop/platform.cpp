#include "engine/desktop/platform.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace engine {
namespace {

std::atomic<int> caught_stop_signal{0};

void set_stop_signal_handler(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (signal != SIGHUP || action.sa_handler != SIG_IGN) {  // nohup stays in effect
            action.sa_handler = handler;
            action.sa_flags = 0;  // std::signal would set SA_RESTART
            sigaction(signal, &action, nullptr);
        }
    }
}

std::filesystem::path get_path_variable(const char* variable) {
    const char* const value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

}  // namespace

void report_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catch_stop_signals() {
    set_stop_signal_handler([](int signal) { caught_stop_signal = signal; });
}

bool is_stop_requested() {
    return caught_stop_signal != 0;
}

void release_stop_signals() {
    set_stop_signal_handler(SIG_DFL);
    if (is_stop_requested()) {
        std::raise(caught_stop_signal);
    }
}

bool is_terminal(std::FILE* file) {
    return isatty(fileno(file)) == 1;
}

std::filesystem::path get_user_data_directory() {
    // The XDG specification says to ignore a relative path.
    if (std::filesystem::path directory = get_path_variable("XDG_DATA_HOME");
        directory.is_absolute()) {
        return directory;
    }
    const std::filesystem::path home = get_path_variable("HOME");
    return home.empty() ? home : home / ".local" / "share";
}

std::filesystem::path get_user_cache_directory() {
    const std::filesystem::path directory = get_path_variable("XDG_CACHE_HOME");
    return directory.is_absolute() ? directory : get_path_variable("HOME") / ".cache";
}

void run_with_stderr_muted(const std::function<void()>& action) {
    struct StderrRedirection {
        int saved_stderr = dup(STDERR_FILENO);
        int null_device = open("/dev/null", O_WRONLY);

        StderrRedirection() { dup2(null_device, STDERR_FILENO); }
        ~StderrRedirection() {
            dup2(saved_stderr, STDERR_FILENO);
            close(saved_stderr);
            close(null_device);
        }
    } const redirection;
    action();
}

}  // namespace engine
