#include "engine/console/run_store.hpp"

#include <cstdlib>
#include <utility>

#include "engine/core/text.hpp"

namespace engine {

void RunStore::continue_loading(int budget_ms) {
    if (!std::exchange(is_load_requested_, true)) {
        host_.load_runs();
    }
    if (verifier_ && !verifier_->is_finished()) {
        const Date start = host_.get_date();
        do {
            verifier_->verify_batch(tables_);
        } while (!verifier_->is_finished() && std::abs(host_.get_date() - start) < budget_ms);
    }
}

void RunStore::handle_result(RunsLoaded loaded) {
    const auto last = std::ranges::find(loaded.runs, last_run_key, &StoredRun::key);
    if (last != loaded.runs.end() && !last_run_) {
        last_run_ = last->replay;
    }
    verifier_.emplace(std::move(loaded),
                      [this](const std::string& error) { notices_.report(error); });
}

int RunStore::count_streak(const Cartridge& cartridge) const {
    const auto has_played = [&](int days_ago) {
        return tables_.find_daily_best(cartridge, get_local_day(days_ago)) != nullptr;
    };
    const int first = has_played(0) ? 0 : 1;
    int count = 0;
    while (has_played(first + count)) {
        ++count;
    }
    return count;
}

void RunStore::begin_run(const Setup& setup, bool is_daily, const Replay* source) {
    // Until the stored runs arrive, any source may be the last run. A chain of continuations
    // preserves the run that it started from.
    const bool preserves_last_run =
        source != nullptr && (latest_key_ == continued_run_key ||
                              (last_run_ ? last_run_->input == source->input : !verifier_));
    latest_key_ = preserves_last_run ? continued_run_key : last_run_key;

    // The random suffix separates processes that begin a run in the same second.
    const std::string name =
        concat(setup.cartridge->id, '-', name_of(setup.hitbox), '-',
               format_file_stamp(host_.get_date()), '-', 100'000 + host_.generate_seed() % 900'000);
    slots_ = {{concat(score_key_prefix, name)}};
    if (is_daily) {
        slots_.push_back({concat(daily_key_prefix, name)});
    }
}

std::optional<int> RunStore::find_rank(const Setup& setup) const {
    return tables_.find_rank({slots_.front().key, {setup}});
}

bool RunStore::has_save_failed() const {
    return std::ranges::any_of(slots_, [this](const ScoreSlot& slot) {
        return slot.is_written && writer_.has_failed(slot.key);
    });
}

int RunStore::get_local_day(int days_ago) const {
    return get_day_number(host_.get_date() + host_.get_utc_offset_minutes() * ms_per_minute -
                          days_ago * ms_per_day);
}

void RunStore::write_run(Replay replay, bool is_final) {
    replay.date = host_.get_date();
    for (ScoreSlot& slot : slots_) {
        const Score score{{slot.key, replay}};
        const bool is_qualifying = tables_.is_qualifying(score);
        if (is_qualifying) {
            writer_.write_run(slot.key, replay);
        } else if (slot.is_written) {  // the run became unranked, or lost points
            writer_.write_run(slot.key, std::nullopt);
        }
        slot.is_written = is_qualifying;
        if (is_final) {
            tables_.add_score(score);
        }
    }
    writer_.write_run(latest_key_, replay);
    writer_.retry_failed_writes();
    if (latest_key_ == last_run_key) {
        last_run_ = std::move(replay);
    }
}

}  // namespace engine
