#include "engine/console/render/timeline.hpp"

namespace engine {

namespace {

// A longer run spaces its copies wider, so memory stays at a few MiB.
constexpr int max_copies = 512;
constexpr int min_spacing = 128;

}  // namespace

Timeline::Timeline(Replay replay, const Skin& skin)
    : replay_{std::move(replay)},
      renderer_{replay_.setup, skin},
      spacing_{std::max(replay_.input.ticks() / max_copies, min_spacing)} {
    if (!replay_.ranked) {
        renderer_.mark_unranked();
    }
    copies_.push_back(renderer_);
    replay_.input.for_each_tick(0, replay_.input.ticks(), [this](Buttons held) {
        renderer_.step(held);
        if (!renderer_.run().events().hits.empty()) {
            hit_ticks_.push_back(tick());
        }
        if (tick() % spacing_ == 0) {
            copies_.push_back(renderer_);
        }
        return !renderer_.run().is_over();
    });
    last_tick_ = tick();
    final_score_ = renderer_.run().status().score;
    seek(0);
}

void Timeline::seek(int tick) {
    const int target = std::clamp(tick, 0, last_tick_);
    const RunRenderer& copy = copies_[target / spacing_];
    if (this->tick() > target || this->tick() < copy.run().tick()) {
        renderer_ = copy;
    }
    advance_to_tick(renderer_, replay_.input, target);
}

std::optional<int> Timeline::find_previous_hit() const {
    const auto found = std::ranges::lower_bound(hit_ticks_, tick());
    return found == hit_ticks_.begin() ? std::nullopt : std::optional{*(found - 1)};
}

std::optional<int> Timeline::find_next_hit() const {
    const auto found = std::ranges::upper_bound(hit_ticks_, tick());
    return found == hit_ticks_.end() ? std::nullopt : std::optional{*found};
}

}  // namespace engine
