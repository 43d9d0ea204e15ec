#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/console/host.hpp"

namespace engine {

// Runs jobs in order on a background thread, so that file I/O does not block a tick.
class Worker {
public:
    // A job must not throw, and must not access the console. It appends its results to `events`.
    using Job = std::function<void(std::vector<HostEvent>& events)>;

    // The destructor runs the remaining jobs.
    void post_job(Job job);
    void wait_until_idle();

    // The results of the jobs that have finished since the previous call.
    std::vector<HostEvent> take_events();

private:
    void run_jobs(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Job> jobs_;  // the first stays in the queue while it runs
    std::vector<HostEvent> events_;
    std::jthread thread_;  // starts with the first job
};

}  // namespace engine
