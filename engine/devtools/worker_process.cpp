#include "engine/devtools/worker_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/desktop/child_process.hpp"
#include "engine/desktop/platform.hpp"

namespace engine {

namespace {

constexpr std::size_t kept_error_output_bytes = 1 << 16;
constexpr int worker_exit_timeout_ms = 3000;

void check_system_call(bool has_succeeded) {
    if (!has_succeeded) {
        throw std::system_error{errno, std::generic_category(), "cannot start a worker process"};
    }
}

// Moves the descriptor above those that a worker inherits, so that no dup2 overwrites another's
// source.
FileDescriptor relocate_descriptor(int descriptor) {
    const FileDescriptor original{descriptor};
    FileDescriptor moved{fcntl(descriptor, F_DUPFD_CLOEXEC, worker_state_descriptor + 1)};
    check_system_call(static_cast<bool>(moved));
    return moved;
}

std::pair<FileDescriptor, FileDescriptor> make_socket_pair() {
    std::array<int, 2> ends{};
    check_system_call(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
    return {relocate_descriptor(ends[0]), relocate_descriptor(ends[1])};
}

pid_t spawn_worker(WorkerOptions options, int channel, int state, int error_output) {
    options.environment.push_back(concat(worker_variable, "=1"));
    std::vector<std::string> environment = merge_environment(options.environment);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (options.is_quiet) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    }
    posix_spawn_file_actions_adddup2(&actions, error_output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, worker_channel_descriptor);
    posix_spawn_file_actions_adddup2(&actions, state, worker_state_descriptor);
    // In its own session, the worker does not receive the terminal's Ctrl+C.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    pid_t id = 0;
    const int error = posix_spawn(&id, "/proc/self/exe", &actions, &attributes,
                                  make_null_terminated_array(options.arguments).data(),
                                  make_null_terminated_array(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    check_system_call(error == 0);
    return id;
}

}  // namespace

std::string make_preload_variable(const std::vector<std::string>& libraries) {
    std::string variable = "LD_PRELOAD=";
    for (const std::string& library : libraries) {
        variable += library + ':';
    }
    const char* const inherited = std::getenv("LD_PRELOAD");
    return variable + (inherited == nullptr ? "" : inherited);
}

std::shared_ptr<WorkerState> map_worker_state(int descriptor) {
    check_system_call(ftruncate(descriptor, sizeof(WorkerState)) == 0);
    void* const address =
        mmap(nullptr, sizeof(WorkerState), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    check_system_call(address != MAP_FAILED);
    return {static_cast<WorkerState*>(address),
            [](WorkerState* state) { munmap(state, sizeof(WorkerState)); }};
}

WorkerProcess::WorkerProcess(const WorkerOptions& options, const std::filesystem::path& module,
                             const ResourcePack& pack)
    : is_quiet_{options.is_quiet} {
    {
        auto [own_channel, worker_channel] = make_socket_pair();
        auto [error_reader, error_writer] = make_socket_pair();
        const FileDescriptor state_file = relocate_descriptor(memfd_create("state", MFD_CLOEXEC));
        state_ = map_worker_state(state_file.get());
        id_ = spawn_worker(options, worker_channel.get(), state_file.get(), error_writer.get());
        channel_ = Channel{std::move(own_channel)};
        error_pipe_ = std::move(error_reader);
    }
    Message game{module.string()};
    for (const PackedResource& resource : pack) {
        game.append_range(std::array{resource.name, resource.path, resource.text});
    }
    send(game);
}

WorkerProcess::~WorkerProcess() {
    if (!exit_) {
        wait_for_exit();
    }
}

std::optional<Message> WorkerProcess::receive(int timeout_ms) {
    std::array<pollfd, 2> sources{
        {{channel_.get_descriptor(), POLLIN, 0}, {error_pipe_.get(), POLLIN, 0}}};
    if (exit_ || poll(sources.data(), sources.size(), timeout_ms) <= 0) {
        return std::nullopt;
    }
    read_error_output();
    if (sources[0].revents == 0) {
        return std::nullopt;
    }
    std::optional<Message> message = channel_.receive();
    if (!message) {
        wait_for_exit();
    }
    return message;
}

std::optional<Message> WorkerProcess::wait_for_message() {
    std::optional<Message> message;
    while (!message && !exit_) {
        if (is_stop_requested()) {
            throw std::runtime_error{"interrupted"};
        }
        message = receive(100);
    }
    return message;
}

// Takes at most one buffer, because a game in an endless loop can print without pause.
void WorkerProcess::read_error_output() {
    std::string block(1 << 18, '\0');
    const ssize_t count = recv(error_pipe_.get(), block.data(), block.size(), MSG_DONTWAIT);
    if (count > 0) {
        block.resize(count);
        if (!is_quiet_) {
            std::fwrite(block.data(), 1, block.size(), stderr);
        }
        error_output_ += block;
        error_output_.erase(
            0, error_output_.size() - std::min(error_output_.size(), kept_error_output_bytes));
    }
}

void WorkerProcess::wait_for_exit() {
    channel_ = Channel{};
    int status = 0;
    for (int waited_ms = 0; waitpid(id_, &status, WNOHANG) == 0; waited_ms += 2) {
        read_error_output();
        if (waited_ms > worker_exit_timeout_ms) {
            kill(id_, SIGKILL);
        }
        poll(nullptr, 0, 2);
    }
    read_error_output();
    exit_ = {WIFSIGNALED(status) ? WTERMSIG(status) : 0, WEXITSTATUS(status), *state_,
             error_output_};
}

}  // namespace engine
