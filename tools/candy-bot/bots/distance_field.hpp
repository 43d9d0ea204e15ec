#pragma once

#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace candy_bot {

// For each position of a square box on the screen, the walking distance to the nearest goal.
class DistanceField {
public:
    struct Map {
        engine::Rect area{};  // the box stays inside it
        int box_size = 0;
        std::vector<engine::Rect> obstacles{};
        std::vector<engine::Rect> goals{};  // one is reached when the box overlaps it

        friend bool operator==(const Map&, const Map&) = default;
    };

    // Does nothing if `map` has not changed.
    void update(const Map& map);

    // In pixels, along the axes.
    int get_distance(engine::Point centre) const;

private:
    Map map_;
    std::vector<int> distances_;
};

}  // namespace candy_bot
