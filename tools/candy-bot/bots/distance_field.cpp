#include "tools/candy-bot/bots/distance_field.hpp"

#include <algorithm>

namespace candy_bot {

using namespace engine;

namespace {

// A cell stands for a box centred on its top-left corner.
constexpr int cell_size = 2;
constexpr int column_count = screen_width / cell_size + 1;
constexpr int row_count = screen_height / cell_size + 1;
constexpr int unvisited = 1000;
constexpr int blocked = unvisited + 1;

// Calls visit(index) for each cell whose corner is strictly inside `area`.
void for_each_cell(Rect area, auto visit) {
    const int first_column = std::max(divide_down(area.x, cell_size) + 1, 1);
    const int last_column = std::min((area.x + area.w - 1) / cell_size, column_count - 2);
    const int first_row = std::max(divide_down(area.y, cell_size) + 1, 1);
    const int last_row = std::min((area.y + area.h - 1) / cell_size, row_count - 2);
    for (int row = first_row; row <= last_row; ++row) {
        for (int column = first_column; column <= last_column; ++column) {
            visit(row * column_count + column);
        }
    }
}

}  // namespace

// A breadth-first search from the goals.
void DistanceField::update(const Map& map) {
    if (map == map_) {
        return;
    }
    map_ = map;
    const int half_size = map.box_size / 2;
    distances_.assign(std::size_t{column_count} * row_count, blocked);
    for_each_cell(shrunk(map.area, half_size - 1), [&](int cell) { distances_[cell] = unvisited; });
    for (const Rect obstacle : map.obstacles) {
        for_each_cell(shrunk(obstacle, -half_size), [&](int cell) { distances_[cell] = blocked; });
    }

    std::vector<int> queue;
    const auto enqueue = [&](int cell, int distance) {
        if (distances_[cell] == unvisited) {
            distances_[cell] = distance;
            queue.push_back(cell);
        }
    };
    for (const Rect goal : map.goals) {
        for_each_cell(shrunk(goal, -half_size), [&](int cell) { enqueue(cell, 0); });
    }
    for (std::size_t next = 0; next < queue.size();) {
        const int cell = queue[next++];
        for (const int step : {-1, 1, -column_count, column_count}) {
            enqueue(cell + step, distances_[cell] + cell_size);
        }
    }
}

int DistanceField::get_distance(Point centre) const {
    const int distance = distances_[centre.y / cell_size * column_count + centre.x / cell_size];
    if (distance < unvisited) {
        return distance;
    }
    // A box that is smaller than map_.box_size for now can be where the search has not been.
    constexpr int search_radius = 12;
    int nearest = unvisited;
    for_each_cell(shrunk(Rect{centre.x, centre.y, 0, 0}, -search_radius),
                  [&](int cell) { nearest = std::min(nearest, distances_[cell] + search_radius); });
    return nearest;
}

}  // namespace candy_bot
