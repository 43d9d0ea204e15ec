#include "engine/desktop/worker.hpp"

#include <utility>

namespace engine {

void Worker::post_job(Job job) {
    const std::scoped_lock lock{mutex_};
    jobs_.push_back(std::move(job));
    if (!thread_.joinable()) {
        thread_ = std::jthread{[this](const std::stop_token& stop) { run_jobs(stop); }};
    }
    changed_.notify_all();
}

void Worker::wait_until_idle() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

std::vector<HostEvent> Worker::take_events() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(events_, {});
}

void Worker::run_jobs(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
        const Job job = std::move(jobs_.front());
        lock.unlock();
        std::vector<HostEvent> results;
        job(results);
        lock.lock();
        std::ranges::move(results, std::back_inserter(events_));
        jobs_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace engine
