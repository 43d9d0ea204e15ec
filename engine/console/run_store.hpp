#pragma once

#include "engine/console/run_writer.hpp"
#include "engine/console/score_verifier.hpp"

namespace engine {

// Loads and verifies the stored scores, and saves the current run.
//
// A checkpoint is written to the same keys as the finished run. So it needs no recovery step and
// no lock against a second process, checkpoints cannot accumulate, and a run cannot rank twice.
class RunStore {
public:
    RunStore(Host& host, Notices& notices) : host_{host}, notices_{notices} {}

    // Call on every tick. The first call requests the stored runs, and later ones verify them for
    // about `budget_ms`.
    void continue_loading(int budget_ms);
    void handle_result(RunsLoaded loaded);
    bool is_loaded() const { return verifier_ && verifier_->is_finished(); }

    const ScoreTables& get_tables() const { return tables_; }
    RunWriter& get_writer() { return writer_; }

    // The local date as YYYYMMDD, which is the daily seed.
    int get_today() const { return get_local_day(0); }

    // Consecutive days with a daily run, up to today or yesterday.
    int count_streak(const Cartridge& cartridge) const;

    // Chooses the keys of a new run. It does not overwrite `source`, the replay that it continues.
    void begin_run(const Setup& setup, bool is_daily, const Replay* source);
    void save_checkpoint(const Replay& replay) { write_run(replay, false); }
    void save_run(const Replay& replay) { write_run(replay, true); }

    // Of the run that was saved last, whose setup is `setup`.
    std::optional<int> find_rank(const Setup& setup) const;
    bool has_save_failed() const;

private:
    struct ScoreSlot {
        std::string key;
        bool is_written = false;
    };

    int get_local_day(int days_ago) const;
    void write_run(Replay replay, bool is_final);

    Host& host_;
    Notices& notices_;
    RunWriter writer_{host_, notices_};
    bool is_load_requested_ = false;
    std::optional<ScoreVerifier> verifier_;
    ScoreTables tables_;

    std::optional<Replay> last_run_;  // the value of the key "last"
    std::string latest_key_;          // "last" or "continued"
    std::vector<ScoreSlot> slots_;    // the current run's key in scores/, then any in daily/
};

}  // namespace engine
