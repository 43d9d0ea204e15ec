#include "engine/console/run_writer.hpp"

#include "engine/core/text.hpp"
#include "engine/replay/replay_code.hpp"

namespace engine {

void RunWriter::write_run(const std::string& key, std::optional<Replay> replay) {
    Write& write = unconfirmed_[key];
    write.replay = std::move(replay);
    send_request(key, write);
}

void RunWriter::handle_result(const RunWritten& result) {
    Write& write = unconfirmed_[result.key];
    write.error = result.error;
    --write.pending_count;
    if (!result.error.empty()) {
        notices_.report_write_failure(result.error);
    } else if (write.pending_count == 0) {
        unconfirmed_.erase(result.key);
    }
}

void RunWriter::retry_failed_writes() {
    for (auto& [key, write] : unconfirmed_) {
        if (write.pending_count == 0) {
            send_request(key, write);
        }
    }
}

bool RunWriter::has_failed(const std::string& key) const {
    const auto found = unconfirmed_.find(key);
    return found != unconfirmed_.end() && !found->second.error.empty();
}

void RunWriter::log_unsaved_scores() const {
    for (const auto& [key, write] : unconfirmed_) {
        if (write.replay && key.starts_with(score_key_prefix) && !write.error.empty()) {
            host_.log_message(concat("the score of ", write.replay->score.value_or(0),
                                     " was not saved: ", write.error, "; its replay code is ",
                                     encode_replay_code(*write.replay)));
        }
    }
}

void RunWriter::send_request(const std::string& key, Write& write) {
    ++write.pending_count;
    if (write.replay) {
        host_.save_run(key, *write.replay);
    } else {
        host_.remove_run(key);
    }
}

}  // namespace engine
