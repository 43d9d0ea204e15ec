#include "tools/hitbox-audit/audit.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/audit/best_boxes.hpp"
#include "engine/core/text.hpp"
#include "game/hunt/art.hpp"

namespace hitbox_audit {

using namespace engine;

namespace {

// Over all pairs of frames. It bounds the time, and keeps every count within an int.
constexpr std::int64_t max_offset_count = 50'000'000;

void check_offset_count(const SheetSelection& selection) {
    const Rect a = selection.a.cells.front();
    const Rect b = selection.b.cells.front();
    const std::int64_t count = std::ssize(selection.a.cells) * std::ssize(selection.b.cells) *
                               (a.w + b.w - 1) * (a.h + b.h - 1);
    if (count > max_offset_count) {
        throw std::runtime_error{concat("the pairs of frames have ", count,
                                        " offsets, over the limit of ", max_offset_count,
                                        "; lower --frames-a or --frames-b")};
    }
}

// Full boxes hit at every offset, so the frame with the fewest overlaps has the most phantoms.
Subject make_subject(char name, SheetAnimation animation, Rect best_box,
                     std::span<const int> overlaps_by_frame, Counts full) {
    const auto worst = std::ranges::min_element(overlaps_by_frame);
    return {name, std::move(animation), best_box,
            static_cast<int>(worst - overlaps_by_frame.begin()),
            full.hits() / static_cast<int>(overlaps_by_frame.size()) - *worst};
}

std::string describe_subject(const Subject& subject) {
    const Rect cell = subject.animation.cells.front();
    const int count = subject.get_frame_count();
    return concat(subject.name, " is ", count > 1 ? concat(count, " frames of ") : "", cell.w, 'x',
                  cell.h, " at ", cell.x, ',', cell.y);
}

}  // namespace

Audit audit_cells(const Arguments& arguments) {
    SheetSelection selection =
        arguments.sheet
            ? select_sprites(*arguments.sheet, arguments.request)
            : select_sprites(game::hunt::built_in_sheet(), "the built-in art", arguments.request);
    check_offset_count(selection);
    const OverlapMap map{selection.a.frames, selection.b.frames};
    const auto run_trial = [&map](std::string name, BoxPair boxes) {
        return Trial{std::move(name), boxes, count_verdicts(map, boxes)};
    };

    std::vector<Trial> insets;
    std::optional<int> fair_inset;
    for (int inset = 0; inset <= max_inset(map); ++inset) {
        insets.push_back(run_trial(concat("inset ", inset), inset_boxes(map, inset)));
        if (!fair_inset && insets.back().counts.phantoms == 0) {
            fair_inset = inset;
        }
    }
    const Counts full = insets.front().counts;
    const BoxPair best =
        find_best_boxes(map, selection.a.frames, selection.b.frames).value_or(BoxPair{});
    return {
        .a = make_subject('a', std::move(selection.a), best.a, map.get_overlaps_by_frame_a(), full),
        .b = make_subject('b', std::move(selection.b), best.b, map.get_overlaps_by_frame_b(), full),
        .palette = selection.palette,
        .detected = selection.detected,
        .warnings = selection.warnings,
        .map = map,
        .insets = insets,
        .fair_inset = fair_inset,
        .best = run_trial("best", best)};
}

std::string format_box(Rect box) {
    return concat(box.x, ", ", box.y, ", ", box.w, ", ", box.h);
}

std::string format_summary(const Audit& audit, std::string_view separator) {
    const Counts full = audit.insets.front().counts;
    const int pair_count = audit.map.get_pair_count();
    return concat("Sprite ", describe_subject(audit.a), ", and ", describe_subject(audit.b), '.',
                  separator, "Pixels overlap at ", full.touching(), " of ", full.hits(),
                  full.hits() == 1 ? " offset" : " offsets",
                  pair_count > 1 ? concat(" in ", pair_count, " pairs of frames.") : ".");
}

}  // namespace hitbox_audit
