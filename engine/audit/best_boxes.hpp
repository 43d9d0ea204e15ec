#pragma once

#include <optional>
#include <span>

#include "engine/audit/verdict.hpp"

namespace engine {

// The pair of boxes, of any size and position within the cells, with the most hits and no phantom.
// Many pairs give the very same hits; this is one that sits well on both silhouettes.
// `map` is that of `a` and `b`. Nothing if no offset overlaps in every pair of frames.
std::optional<BoxPair> find_best_boxes(const OverlapMap& map, std::span<const Sprite> a,
                                       std::span<const Sprite> b);

}  // namespace engine
