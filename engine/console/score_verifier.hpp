#pragma once

#include <functional>

#include "engine/console/scores.hpp"

namespace engine {

// Plays stored runs to find their real scores. It works in small batches, so that it can share a
// thread with a game.
class ScoreVerifier {
public:
    using ErrorHandler = std::function<void(const std::string&)>;

    // Queues the scores and daily runs of `loaded`. `on_error` gets one message per entry that is
    // unreadable, is unranked or claims a wrong score.
    ScoreVerifier(RunsLoaded loaded, ErrorHandler on_error);

    bool is_finished() const { return queue_.empty(); }

    // Plays a few ticks. If that completes a run, adds it to `tables`. Requires !is_finished().
    void verify_batch(ScoreTables& tables);

private:
    void rank_run(StoredRun& stored, const Run& run, ScoreTables& tables) const;

    ErrorHandler on_error_;
    std::vector<StoredRun> queue_;  // the last is being played
    std::optional<Run> run_;
};

}  // namespace engine
