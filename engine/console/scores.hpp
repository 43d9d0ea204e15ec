// A high score is a stored replay, and ranks by the points that its playback gives.
#pragma once

#include <map>

#include "engine/console/host.hpp"

namespace engine {

inline constexpr std::size_t score_table_size = 5;

// A run whose score is verified, and whose input ends no later than the game.
struct Score : StoredRun {
    int get_points() const { return replay.score.value_or(0); }

    // YYYY-MM-DD in UTC, or a dash.
    std::string format_day() const;
};

// The top five per game and hitbox, and the best daily run per game and day. The prefix of a
// score's key selects which. Of two equal scores the earlier ranks higher, and copies rank once.
class ScoreTables {
public:
    bool is_qualifying(const Score& score) const;

    // Does nothing unless the score qualifies.
    void add_score(const Score& score);

    // From 1, if a score with the key of `run` is in its table.
    std::optional<int> find_rank(const StoredRun& run) const;

    // The best first.
    std::span<const Score> get_top_scores(const Cartridge& cartridge, Hitbox hitbox) const;

    // Null if there is none.
    const Score* find_best(const Cartridge& cartridge, Hitbox hitbox) const;
    const Score* find_daily_best(const Cartridge& cartridge, int day_number) const;

private:
    struct TableId {
        const Cartridge* cartridge;
        bool is_daily;
        std::uint32_t hitbox_or_day;

        auto operator<=>(const TableId&) const = default;
    };

    static TableId get_table_id(const StoredRun& run);
    std::span<const Score> get_table(const TableId& id) const;

    std::map<TableId, std::vector<Score>> tables_;
};

}  // namespace engine
