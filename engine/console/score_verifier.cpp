#include "engine/console/score_verifier.hpp"

#include <exception>

#include "engine/core/text.hpp"

namespace engine {

namespace {

constexpr int verified_ticks_per_batch = 128;

}  // namespace

ScoreVerifier::ScoreVerifier(RunsLoaded loaded, ErrorHandler on_error)
    : on_error_{std::move(on_error)} {
    for (const std::string& error : loaded.errors) {
        on_error_(concat("skipped ", error));
    }
    std::erase_if(loaded.runs, [](const StoredRun& run) {
        return !run.key.starts_with(score_key_prefix) && !run.key.starts_with(daily_key_prefix);
    });

    // Runs that rank by their claims go first, so the tables are right early unless a claim is
    // wrong. The others are still played, since a claim may be too low.
    ScoreTables claimed;
    for (const StoredRun& run : loaded.runs) {
        claimed.add_score({run});
    }
    std::vector<StoredRun> others;
    for (StoredRun& run : loaded.runs) {
        (claimed.find_rank(run) ? queue_ : others).push_back(std::move(run));
    }
    queue_.insert(queue_.end(), std::move_iterator{others.begin()},
                  std::move_iterator{others.end()});
    std::ranges::reverse(queue_);
}

void ScoreVerifier::verify_batch(ScoreTables& tables) {
    StoredRun& stored = queue_.back();
    try {
        Run& run = run_ ? *run_ : run_.emplace(stored.replay.setup);
        const InputLog& input = stored.replay.input;
        advance_to_tick(run, input, run.tick() + verified_ticks_per_batch);
        if (!run.is_over() && run.tick() < input.ticks()) {
            return;
        }
        rank_run(stored, run, tables);
    } catch (const std::exception& error) {  // from a game's own code
        on_error_(concat("skipped ", stored.location, ": ", error.what()));
    }
    run_.reset();
    queue_.pop_back();
}

void ScoreVerifier::rank_run(StoredRun& stored, const Run& run, ScoreTables& tables) const {
    Replay& replay = stored.replay;
    const auto skip = [&](std::string_view cause) {
        on_error_(concat("skipped ", stored.location, ": ", cause));
    };
    if (!run.cartridge().is_ranked() && stored.key.starts_with(score_key_prefix)) {
        skip(concat(run.cartridge().title, " has no ranking"));
    } else if (run.has_switched_hitbox()) {
        skip("a run that switches the hitbox is unranked");
    } else if (!replay.ranked) {
        skip("the run is unranked");
    } else {
        const int points = run.status().score;
        if (replay.score && *replay.score != points) {
            on_error_(
                concat(stored.location, ": ", describe_score_mismatch(*replay.score, points)));
        }
        replay.score = points;
        replay.input.truncate(run.tick());
        tables.add_score({std::move(stored)});
    }
}

}  // namespace engine
