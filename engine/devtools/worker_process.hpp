// A second candy-hunt process that runs the learner's code, so that no fault in it can end this
// one.
#pragma once

#include <sys/types.h>

#include "engine/devtools/channel.hpp"
#include "engine/devtools/resource_pack.hpp"
#include "engine/devtools/worker_state.hpp"

namespace engine {

struct WorkerOptions {
    std::vector<std::string> arguments;    // this process's own, which the worker parses again
    std::vector<std::string> environment;  // "NAME=VALUE"
    bool is_quiet = false;                 // discards what the game prints
};

// The environment entry that loads `libraries` before any others.
std::string make_preload_variable(const std::vector<std::string>& libraries);

struct WorkerExit {
    int signal;  // 0 if the process exited
    int status;
    WorkerState state;
    std::string error_output;  // the last part of its stderr
};

class WorkerProcess {
public:
    // Sends the worker the path of `module`, and `pack`. receive_game reads them.
    WorkerProcess(const WorkerOptions& options, const std::filesystem::path& module,
                  const ResourcePack& pack);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;

    // Closes the channel, and kills the process if it does not exit soon.
    ~WorkerProcess();

    void send(const Message& message) const { channel_.send(message); }

    // Returns nothing after `timeout_ms`, or if the process has ended.
    std::optional<Message> receive(int timeout_ms);

    // Returns nothing only if the process has ended. Throws if this one is asked to stop.
    std::optional<Message> wait_for_message();

    // Set once receive has found that the process has ended.
    const std::optional<WorkerExit>& get_exit() const { return exit_; }

private:
    void read_error_output();
    void wait_for_exit();

    bool is_quiet_;
    Channel channel_;
    FileDescriptor error_pipe_;
    std::string error_output_;
    std::shared_ptr<WorkerState> state_;
    pid_t id_ = 0;
    std::optional<WorkerExit> exit_;
};

}  // namespace engine
