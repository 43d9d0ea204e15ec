#include "tools/hitbox-audit/report.hpp"

#include <algorithm>
#include <cmath>

#include "engine/audit/silhouette.hpp"
#include "engine/core/text.hpp"

namespace hitbox_audit {

using namespace engine;

namespace {

// A character is twice as tall as it is wide. At this size both sketches fit in 80 columns.
constexpr int characters_per_pixel = 2;
constexpr Size max_sketch_size{16, 32};
constexpr std::size_t sketch_gap = 4;

constexpr std::size_t name_width = 9;
constexpr std::size_t count_width = 9;
constexpr std::size_t share_width = 8;

// Only none is 0.0% and only all is 100.0%, so rounding never hides a phantom.
std::string format_percent(int part, int whole) {
    const auto rounded = static_cast<int>((2000LL * part + whole) / std::max(2 * whole, 1));
    const int tenths = part == 0 || part == whole ? rounded : std::clamp(rounded, 1, 999);
    return concat(tenths / 10, '.', tenths % 10, '%');
}

char choose_mark(bool has_pixel, bool in_box) {
    if (has_pixel) {
        return in_box ? '#' : 'o';
    }
    return in_box ? ':' : ' ';
}

bool is_sketch_reduced(const Subject& subject) {
    const Rect cell = subject.animation.cells.front();
    return cell.w > max_sketch_size.w || cell.h > max_sketch_size.h;
}

// In a large cell, a character stands for a patch of pixels, and shows if any of them is opaque.
std::vector<std::string> draw_sketch(const Subject& subject) {
    const Silhouette shape{{&subject.get_worst_sprite(), 1}};
    const Rect cell = shape.get_cell();
    const double scale = std::min({1.0, static_cast<double>(max_sketch_size.w) / cell.w,
                                   static_cast<double>(max_sketch_size.h) / cell.h});
    const auto scale_length = [scale](int length) {
        return std::max(static_cast<int>(std::lround(length * scale)), 1);
    };
    const int rows = scale_length(cell.h);
    const int columns = scale_length(cell.w) * characters_per_pixel;
    const std::string edge = concat('+', std::string(columns, '-'), '+');

    const std::string frame =
        subject.get_frame_count() > 1 ? concat(", frame ", subject.worst_frame + 1) : "";
    std::vector<std::string> lines{concat(' ', subject.name, frame), edge};
    for (int row = 0; row < rows; ++row) {
        std::string line;
        for (int column = 0; column < columns; ++column) {
            const Point from{column * cell.w / columns, row * cell.h / rows};
            const Point to{(column + 1) * cell.w / columns, (row + 1) * cell.h / rows};
            const Rect patch{from.x, from.y, std::max(to.x - from.x, 1), to.y - from.y};
            line += choose_mark(shape.count_pixels(patch) > 0, is_hit(patch, subject.best_box));
        }
        lines.push_back(concat('|', line, '|'));
    }
    lines.push_back(edge);
    return lines;
}

std::string format_sketches(const Audit& audit) {
    std::vector<std::string> left = draw_sketch(audit.a);
    std::vector<std::string> right = draw_sketch(audit.b);
    const std::size_t left_width = std::max(left.front().size(), left.back().size()) + sketch_gap;
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    std::string text;
    for (std::size_t i = 0; i < left.size(); ++i) {
        text +=
            concat(right[i].empty() ? left[i] : justify_left(left[i], left_width), right[i], '\n');
    }
    return concat(
        text, "# pixel in the best box   o pixel outside it   : box with no pixel",
        is_sketch_reduced(audit.a) || is_sketch_reduced(audit.b) ? "  (reduced)\n" : "\n");
}

std::string format_sheet_section(const Audit& audit) {
    std::string text =
        audit.detected ? concat("Found ", describe_grid(*audit.detected), ".\n") : "";
    if (audit.detected && audit.detected->enlargement > 1) {
        text += "Positions and sizes are in the pixels of the art at 100%.\n";
    }
    for (const std::string& warning : audit.warnings) {
        text += concat("Warning: ", warning, ".\n");
    }
    return text;
}

std::string format_worst_frame(const Subject& subject) {
    const Rect cell = subject.animation.cells[subject.worst_frame];
    return subject.get_frame_count() == 1
               ? ""
               : concat("The worst frame of ", subject.name, " is frame ", subject.worst_frame + 1,
                        ", at ", cell.x, ',', cell.y, ": ", subject.worst_phantoms,
                        " phantoms with full boxes.\n");
}

std::string format_table_row(const Trial& trial, std::string_view remark) {
    const Counts counts = trial.counts;
    return concat(
        justify_left(trial.name, name_width), justify_right(concat(counts.hits()), count_width),
        justify_right(concat(counts.phantoms), count_width),
        justify_right(format_percent(counts.phantoms, counts.hits()), share_width),
        justify_right(concat(counts.misses), count_width),
        justify_right(format_percent(counts.misses, counts.touching()), share_width), remark, '\n');
}

std::string format_table(const Audit& audit) {
    std::string text = concat(justify_left("boxes", name_width), justify_right("hits", count_width),
                              justify_right("phantom", count_width + share_width),
                              justify_right("missed", count_width + share_width), '\n');
    for (int inset = 0; inset < std::ssize(audit.insets); ++inset) {
        text += format_table_row(audit.insets[inset],
                                 inset == audit.fair_inset ? "  <- recommended" : "");
    }
    return concat(text, format_table_row(audit.best, ""),
                  "\nphantom: a hit with no pixels overlapping (% of the hits)\n"
                  "missed:  pixels overlapping with no hit (% of the overlaps)\n");
}

std::string format_coverage(const Trial& trial) {
    return concat(format_percent(trial.counts.true_hits, trial.counts.touching()),
                  " of the overlaps");
}

// Valid C++ from its first line to its last, so that it can be pasted whole.
std::string format_recommendation(const Audit& audit) {
    const std::string inset =
        audit.fair_inset
            ? concat("// The smallest inset with no phantom hit. It catches ",
                     format_coverage(audit.insets[*audit.fair_inset]),
                     ".\nconstexpr int inset = ", *audit.fair_inset, ";  // is_hit(a, b, inset)\n")
            : "// No inset is free of phantom hits, so use the boxes below.\n";
    if (!audit.has_best_boxes()) {
        return "// No pair of boxes is free of phantom hits on every frame. Audit fewer frames.\n";
    }
    return concat(inset, "\n// The best boxes have no phantom hit, and catch ",
                  format_coverage(audit.best),
                  ".\n// Each is x, y, w, h from its own sprite's top-left corner.\n",
                  "constexpr engine::Rect box_a{", format_box(audit.a.best_box), "};\n",
                  "constexpr engine::Rect box_b{", format_box(audit.b.best_box), "};\n");
}

std::string format_json_box(Rect box) {
    return box.w == 0 ? "null"
                      : concat(R"({"x": )", box.x, R"(, "y": )", box.y, R"(, "w": )", box.w,
                               R"(, "h": )", box.h, '}');
}

std::string format_json_subject(const Subject& subject) {
    return concat("  \"", subject.name, "\": {\n    \"box\": ", format_json_box(subject.best_box),
                  ",\n    \"cell\": ", format_json_box(subject.animation.cells.front()),
                  ",\n    \"frames\": ", subject.get_frame_count(),
                  ",\n    \"worst_frame\": ", subject.worst_frame + 1, "\n  },\n");
}

std::string format_csv_row(const Trial& trial) {
    return concat(trial.name, ',', trial.counts.hits(), ',', trial.counts.phantoms, ',',
                  trial.counts.misses, '\n');
}

}  // namespace

std::string format_report(const Audit& audit) {
    return concat(format_sheet_section(audit), format_summary(audit, "\n"), '\n',
                  format_worst_frame(audit.a), format_worst_frame(audit.b), '\n',
                  format_sketches(audit), '\n', format_table(audit), '\n',
                  format_recommendation(audit));
}

std::string format_csv(const Audit& audit) {
    std::string text = "boxes,hits,phantom,missed\n";
    for (const Trial& trial : audit.insets) {
        text += format_csv_row(trial);
    }
    return text + format_csv_row(audit.best);
}

std::string format_json(const Audit& audit) {
    return concat("{\n", format_json_subject(audit.a), format_json_subject(audit.b),
                  "  \"inset\": ", audit.fair_inset ? concat(*audit.fair_inset) : "null",
                  ",\n  \"enlargement\": ", audit.detected ? audit.detected->enlargement : 1,
                  "\n}\n");
}

std::vector<std::string> list_sheet_messages(const Audit& audit) {
    std::vector<std::string> messages;
    if (audit.detected && is_nonstandard(*audit.detected)) {
        messages.push_back(concat("found ", describe_grid(*audit.detected)));
    }
    for (const std::string& warning : audit.warnings) {
        messages.push_back(concat("warning: ", warning));
    }
    return messages;
}

}  // namespace hitbox_audit
