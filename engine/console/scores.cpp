#include "engine/console/scores.hpp"

#include <limits>

namespace engine {

namespace {

bool ranks_above(const Score& a, const Score& b) {
    constexpr Date undated = std::numeric_limits<Date>::max();
    if (a.get_points() != b.get_points()) {
        return a.get_points() > b.get_points();
    }
    return a.replay.date.value_or(undated) < b.replay.date.value_or(undated);
}

// Both are in one table, so the game and the hitbox are equal.
bool is_same_run(const Score& a, const Score& b) {
    return a.replay.setup.seed == b.replay.setup.seed && a.replay.input == b.replay.input;
}

std::size_t get_table_capacity(bool is_daily) {
    return is_daily ? 1 : score_table_size;
}

}  // namespace

std::string Score::format_day() const {
    return replay.date ? format_iso_date(*replay.date).substr(0, std::size("YYYY-MM-DD") - 1) : "-";
}

bool ScoreTables::is_qualifying(const Score& score) const {
    const TableId id = get_table_id(score);
    const std::span<const Score> table = get_table(id);
    const std::span<const Score> above{table.begin(),
                                       std::ranges::upper_bound(table, score, ranks_above)};
    // A daily run with no points still extends the streak.
    const bool is_eligible = id.is_daily || (id.cartridge->is_ranked() && score.get_points() > 0);
    return is_eligible && score.replay.ranked && above.size() < get_table_capacity(id.is_daily) &&
           std::ranges::none_of(
               above, [&](const Score& other) { return is_same_run(score, other); });
}

void ScoreTables::add_score(const Score& score) {
    if (!is_qualifying(score)) {
        return;
    }
    const TableId id = get_table_id(score);
    std::vector<Score>& table = tables_[id];
    std::erase_if(table, [&](const Score& other) { return is_same_run(score, other); });
    table.insert(std::ranges::upper_bound(table, score, ranks_above), score);
    if (table.size() > get_table_capacity(id.is_daily)) {
        table.pop_back();
    }
}

std::optional<int> ScoreTables::find_rank(const StoredRun& run) const {
    const std::span<const Score> table = get_table(get_table_id(run));
    const auto found = std::ranges::find(table, run.key, &Score::key);
    return found == table.end() ? std::nullopt
                                : std::optional{static_cast<int>(found - table.begin()) + 1};
}

std::span<const Score> ScoreTables::get_top_scores(const Cartridge& cartridge,
                                                   Hitbox hitbox) const {
    return get_table({&cartridge, false, static_cast<std::uint32_t>(hitbox)});
}

const Score* ScoreTables::find_best(const Cartridge& cartridge, Hitbox hitbox) const {
    const std::span<const Score> table = get_top_scores(cartridge, hitbox);
    return table.empty() ? nullptr : table.data();
}

const Score* ScoreTables::find_daily_best(const Cartridge& cartridge, int day_number) const {
    const auto table = get_table({&cartridge, true, static_cast<std::uint32_t>(day_number)});
    return table.empty() ? nullptr : table.data();
}

ScoreTables::TableId ScoreTables::get_table_id(const StoredRun& run) {
    const Setup& setup = run.replay.setup;
    const bool is_daily = run.key.starts_with(daily_key_prefix);
    return {setup.cartridge, is_daily,
            is_daily ? setup.seed : static_cast<std::uint32_t>(setup.hitbox)};
}

std::span<const Score> ScoreTables::get_table(const TableId& id) const {
    const auto table = tables_.find(id);
    return table == tables_.end() ? std::span<const Score>{} : table->second;
}

}  // namespace engine
