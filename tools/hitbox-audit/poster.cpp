#include "tools/hitbox-audit/poster.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "engine/audit/offset_map.hpp"
#include "engine/core/font.hpp"
#include "engine/core/magnify.hpp"
#include "engine/core/text.hpp"
#include "engine/core/view.hpp"

namespace hitbox_audit {

using namespace engine;

namespace {

constexpr int title_zoom = 6;
constexpr int heading_zoom = 4;
constexpr int text_zoom = 3;
constexpr int text_height = 5 * text_zoom;

constexpr int margin = 36;
constexpr int axis_width = 72;
constexpr int tick_length = 8;
constexpr int frame_gap = 4;
constexpr int min_map_side = 420;
constexpr int portrait_side = 128;
constexpr int box_thickness = 3;
constexpr int max_swatch_side = 28;
constexpr int min_tick_distance = 48;
constexpr Size frame_pitch{portrait_side + 24, portrait_side + 52};
constexpr int animation_heading_height = 54;

// From the top of the picture.
constexpr int title_y = 30;
constexpr int summary_y = 76;
constexpr int banner_height = 114;
constexpr int heading_y = 142;
constexpr int portraits_y = 184;
constexpr int boxes_y = portraits_y + portrait_side + 14;
constexpr int map_y = 392;

// From the bottom of the maps.
constexpr int axis_title_offset = 48;
constexpr int counts_offset = 86;
constexpr int legend_offset = 132;
constexpr int legend_row_height = 42;
constexpr int legend_height = 2 * legend_row_height + margin;

struct LegendEntry {
    Verdict verdict;
    std::string_view meaning;
};

constexpr std::array<LegendEntry, 4> legend{
    {{Verdict::true_hit, "the boxes hit, and pixels overlap"},
     {Verdict::phantom, "the boxes hit, but no pixels overlap"},
     {Verdict::miss, "pixels overlap, but the boxes do not hit"},
     {Verdict::clear, "no hit, and no pixels overlap"}}};

struct Panel {
    std::string heading;
    const Trial& trial;
};

std::array<Panel, 3> list_panels(const Audit& audit) {
    const Trial& inset = audit.fair_inset ? audit.insets[*audit.fair_inset] : audit.insets.back();
    return {{{"Full boxes", audit.insets.front()},
             {concat(audit.fair_inset ? "Recommended: " : "Phantoms even at ", inset.name), inset},
             {"Best boxes", audit.best}}};
}

// Returns the x at which the text ends.
int draw_label(Canvas& canvas, std::string_view text, Point corner, Colour colour) {
    draw_magnified(canvas, text, corner, text_zoom, colour);
    return corner.x + text_width(text) * text_zoom;
}

void draw_centred_label(Canvas& canvas, std::string_view text, Point top_middle, Colour colour,
                        int zoom = text_zoom) {
    draw_magnified(canvas, text, {top_middle.x - text_width(text) * zoom / 2, top_middle.y}, zoom,
                   colour);
}

void draw_frame(Canvas& canvas, Rect outside, int thickness, Colour colour) {
    for (int i = 0; i < thickness; ++i) {
        canvas.outline(shrunk(outside, i), colour);
    }
}

// The sprite with its box, on a checkerboard so that no colour of its own can hide.
void draw_portrait(Canvas& canvas, Point top_middle, const Sprite& sprite, Rect box) {
    const int longest = std::max(sprite.width(), sprite.height());
    const View view{
        .pixels = longest <= portrait_side ? portrait_side / longest * longest : portrait_side,
        .units = longest};
    const Rect area = view.to_canvas(Rect{0, 0, sprite.width(), sprite.height()});
    const Point corner{top_middle.x - area.w / 2, top_middle.y + (portrait_side - area.h) / 2};
    for_each_pixel(area, [&](Point at) {
        const Colour own =
            sprite.at(at.x * view.units / view.pixels, at.y * view.units / view.pixels);
        const Colour background = (at.x / 2 + at.y / 2) % 2 == 0 ? colour::navy : colour::black;
        canvas.pixel(corner.x + at.x, corner.y + at.y,
                     own == colour::transparent ? background : own);
    });
    if (box.w > 0) {
        const Rect shown = moved(view.to_canvas(box), corner);
        draw_frame(canvas, shrunk(shown, -box_thickness), box_thickness + 2, colour::black);
        draw_frame(canvas, shrunk(shown, 1 - box_thickness), box_thickness, colour::white);
    }
}

void draw_subject(Canvas& canvas, int middle_x, const Subject& subject, Rect box) {
    draw_portrait(canvas, {middle_x, portraits_y}, subject.get_worst_sprite(), box);
    draw_centred_label(canvas, concat(subject.name, ": ", box.w > 0 ? format_box(box) : "none"),
                       {middle_x, boxes_y}, colour::grey);
}

int count_frame_columns(int poster_width) {
    return (poster_width - 2 * margin) / frame_pitch.w;
}

// 0 for a single frame, which the panels already show.
int measure_animation_height(const Subject& subject, int poster_width) {
    const int row_count = 1 + (subject.get_frame_count() - 1) / count_frame_columns(poster_width);
    return subject.get_frame_count() == 1 ? 0
                                          : animation_heading_height + row_count * frame_pitch.h;
}

void draw_animation(Canvas& canvas, int top, const Subject& subject) {
    canvas.fill(Rect{margin, top, canvas.width() - 2 * margin, 2}, colour::navy);
    draw_label(canvas, concat("The best box on every frame of ", subject.name),
               {margin, top + margin / 2}, colour::white);
    const int column_count = count_frame_columns(canvas.width());
    for (int index = 0; index < subject.get_frame_count(); ++index) {
        const Point at{margin + index % column_count * frame_pitch.w + frame_pitch.w / 2,
                       top + animation_heading_height + index / column_count * frame_pitch.h};
        const bool is_worst = index == subject.worst_frame;
        draw_portrait(canvas, at, subject.animation.frames[index], subject.best_box);
        draw_centred_label(canvas, concat(index + 1, is_worst ? ": worst" : ""),
                           {at.x, at.y + boxes_y - portraits_y},
                           is_worst ? colour::yellow : colour::grey);
    }
}

// The ends, 0, and the halfway points, without those whose label would overlap the label of 0.
std::vector<int> list_axis_ticks(int first, int count, int square_size) {
    const int last = first + count - 1;
    std::vector<int> ticks{0};
    for (const int end : {first, last}) {
        if (std::abs(end) * square_size >= min_tick_distance) {
            ticks.push_back(end);
        }
        if (std::abs(end) / 2 * square_size >= min_tick_distance) {
            ticks.push_back((end + sign(end)) / 2);
        }
    }
    return ticks;
}

void draw_axes(Canvas& canvas, Rect area, int square_size, const OverlapMap& map) {
    const Rect frame = shrunk(area, -frame_gap - 2);
    const int bottom = frame.y + frame.h;
    draw_frame(canvas, frame, 2, colour::blue);

    const Rect offsets = map.offsets();
    const auto locate_offset = [&](Point offset) {
        return centre_of(square_of_offset(corner_of(area), square_size, map, offset));
    };
    for (const int offset : list_axis_ticks(offsets.x, offsets.w, square_size)) {
        const int x = locate_offset({offset, 0}).x;
        canvas.fill(Rect{x - 1, bottom, 2, tick_length}, colour::blue);
        draw_centred_label(canvas, concat(offset), {x, bottom + tick_length + 6}, colour::grey);
    }
    for (const int offset : list_axis_ticks(offsets.y, offsets.h, square_size)) {
        const int y = locate_offset({0, offset}).y;
        const std::string label = concat(offset);
        canvas.fill(Rect{frame.x - tick_length, y - 1, tick_length, 2}, colour::blue);
        draw_label(canvas, label,
                   {frame.x - tick_length - 6 - text_width(label) * text_zoom, y - text_height / 2},
                   colour::grey);
    }
    draw_label(canvas, "↓ b.y - a.y", {frame.x, frame.y - text_height - 10}, colour::cornflower);
    draw_centred_label(canvas, "b.x - a.x →",
                       {centre_of(area).x, area.y + area.h + axis_title_offset},
                       colour::cornflower);
}

void draw_counts(Canvas& canvas, Point top_middle, Counts counts) {
    const std::array<std::pair<Verdict, int>, 3> tallies{{{Verdict::true_hit, counts.true_hits},
                                                          {Verdict::phantom, counts.phantoms},
                                                          {Verdict::miss, counts.misses}}};
    Canvas line{canvas.width(), glyph_height * text_zoom};
    int x = 0;
    for (const auto& [verdict, count] : tallies) {
        x = draw_label(line, concat(x > 0 ? "   " : "", name_of(verdict), ": "), {x, 0},
                       get_verdict_colour(verdict));
        x = draw_label(line, concat(count), {x + text_zoom, 0}, colour::white);
    }
    canvas.copy(line, {0, 0, x, line.height()}, {top_middle.x - x / 2, top_middle.y});
}

void draw_map_panel(Canvas& canvas, Rect area, int square_size, const Audit& audit,
                    const Panel& panel) {
    const int middle_x = centre_of(area).x;
    const BoxPair boxes = panel.trial.boxes;
    draw_centred_label(canvas, panel.heading, {middle_x, heading_y}, colour::white, heading_zoom);
    draw_subject(canvas, middle_x - min_map_side / 4, audit.a, boxes.a);
    draw_subject(canvas, middle_x + min_map_side / 4, audit.b, boxes.b);
    draw_offset_map(canvas, corner_of(area), square_size, audit.map, boxes);
    draw_axes(canvas, area, square_size, audit.map);
    draw_counts(canvas, {middle_x, area.y + area.h + counts_offset}, panel.trial.counts);
}

void draw_legend(Canvas& canvas, int top, int square_size) {
    canvas.fill(Rect{margin, top, canvas.width() - 2 * margin, 2}, colour::navy);
    const int square = std::min(square_size, max_swatch_side);
    const int side = max_swatch_side / square * square;
    for (int i = 0; i < std::ssize(legend); ++i) {
        const auto [verdict, meaning] = legend[i];
        const Rect swatch{margin + axis_width + i % 2 * (canvas.width() / 2 - axis_width),
                          top + margin * 2 / 3 + i / 2 * legend_row_height, side, side};
        draw_swatch(canvas, swatch, square, verdict);
        draw_frame(canvas, shrunk(swatch, -3), 1, colour::blue);
        const Point label{swatch.x + swatch.w + 16, centre_of(swatch).y - text_height / 2};
        const int x =
            draw_label(canvas, concat(name_of(verdict), ": "), label, get_verdict_colour(verdict));
        draw_label(canvas, meaning, {x + text_zoom, label.y}, colour::white);
    }
}

}  // namespace

Canvas draw_poster(const Audit& audit) {
    const Rect offsets = audit.map.offsets();
    const int square_size = 1 + (min_map_side - 1) / std::max(offsets.w, offsets.h);
    const Size map_size{square_size * offsets.w, square_size * offsets.h};
    const int panel_width = axis_width + std::max(map_size.w, min_map_side) + margin;
    const std::array panels = list_panels(audit);
    const int legend_y = map_y + map_size.h + legend_offset;
    const int width = static_cast<int>(panels.size()) * panel_width + margin;

    Canvas canvas{width, legend_y + legend_height + measure_animation_height(audit.a, width) +
                             measure_animation_height(audit.b, width)};
    const int middle_x = canvas.width() / 2;
    canvas.fill(Rect{0, 0, canvas.width(), banner_height}, colour::navy);
    draw_centred_label(canvas, "Is my hitbox fair?", {middle_x, title_y}, colour::yellow,
                       title_zoom);
    const std::string summary = format_summary(audit, " ");
    draw_centred_label(canvas, summary, {middle_x, summary_y}, colour::white,
                       std::min(text_zoom, (width - margin) / text_width(summary)));

    Rect area{(axis_width + panel_width - map_size.w) / 2, map_y, map_size.w, map_size.h};
    for (const Panel& panel : panels) {
        draw_map_panel(canvas, area, square_size, audit, panel);
        area.x += panel_width;
    }
    draw_legend(canvas, legend_y, square_size);
    int top = legend_y + legend_height;
    for (const Subject* const subject : {&audit.a, &audit.b}) {
        if (subject->get_frame_count() > 1) {
            draw_animation(canvas, top, *subject);
            top += measure_animation_height(*subject, width);
        }
    }
    return canvas;
}

}  // namespace hitbox_audit
