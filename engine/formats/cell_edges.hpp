// Whether the edge of a cell cuts through a sprite. Opaque pixels on both sides do not prove that
// it does, because neighbouring sprites and tiles touch too.
#pragma once

#include "engine/formats/keyed_image.hpp"

namespace engine {

enum class CellSide { left, right, top, bottom };

enum class EdgeKind {
    clear,     // nothing touches across it
    boundary,  // two sprites touch: the colours, outlines or silhouettes end here
    solid,     // both cells are fully opaque, and share colours
    unclear,   // pixels touch, but the silhouette is too ragged to tell
    cut        // one sprite continues across it
};

EdgeKind classify_edge(const KeyedImage& image, Rect cell, CellSide side);

// Whether an edge is cut, or several are unclear.
bool cuts_through_sprite(const KeyedImage& image, Rect cell);

}  // namespace engine
