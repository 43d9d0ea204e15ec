#pragma once

#include <map>

#include "engine/console/notices.hpp"

namespace engine {

// Sends writes to the host, and keeps each until the host confirms it.
class RunWriter {
public:
    RunWriter(Host& host, Notices& notices) : host_{host}, notices_{notices} {}

    // With no replay, removes the key.
    void write_run(const std::string& key, std::optional<Replay> replay);
    void handle_result(const RunWritten& result);
    void retry_failed_writes();
    bool has_failed(const std::string& key) const;

    // Logs each score that is still unsaved, with its replay code, from which it can be restored.
    void log_unsaved_scores() const;

private:
    struct Write {
        std::optional<Replay> replay;
        int pending_count = 0;  // requests with no result yet
        std::string error;      // of the latest result
    };

    void send_request(const std::string& key, Write& write);

    Host& host_;
    Notices& notices_;
    std::map<std::string, Write> unconfirmed_;
};

}  // namespace engine
