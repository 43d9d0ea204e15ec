#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/audit/verdict.hpp"
#include "tools/hitbox-audit/arguments.hpp"

namespace hitbox_audit {

// A pair of boxes, and its counts.
struct Trial {
    std::string name;  // "inset 2" or "best"
    engine::BoxPair boxes;
    engine::Counts counts;
};

// One of the two animations.
struct Subject {
    char name;  // 'a' or 'b'
    engine::SheetAnimation animation;
    engine::Rect best_box;
    int worst_frame;     // the index of the one with the most phantoms with full boxes
    int worst_phantoms;  // and their number

    int get_frame_count() const { return static_cast<int>(animation.frames.size()); }
    const engine::Sprite& get_worst_sprite() const { return animation.frames[worst_frame]; }
};

// All that the report, the CSV, the JSON and the picture show.
struct Audit {
    Subject a, b;
    engine::Palette palette;
    std::optional<engine::DetectedGrid> detected;
    std::vector<std::string> warnings;
    engine::OverlapMap map;
    std::vector<Trial> insets;      // from 0, for as long as both boxes have an area
    std::optional<int> fair_inset;  // the smallest with no phantom
    Trial best;                     // its boxes are empty if every pair of boxes has a phantom

    bool has_best_boxes() const { return best.counts.hits() > 0; }
};

// Reads the cells that the arguments select, and counts. Throws a std::runtime_error.
Audit audit_cells(const Arguments& arguments);

// "x, y, w, h"
std::string format_box(engine::Rect box);

// Two sentences: which cells were audited, and at how many offsets.
std::string format_summary(const Audit& audit, std::string_view separator);

}  // namespace hitbox_audit
