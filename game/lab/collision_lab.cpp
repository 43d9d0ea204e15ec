#include "game/lab/collision_lab.hpp"

#include "engine/audit/offset_map.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"
#include "game/hunt/art.hpp"
#include "game/hunt/field.hpp"
#include "game/lab/inequalities.hpp"

namespace game {

using namespace engine;

namespace {

// Far enough from 0 that no number in the inequalities is negative.
constexpr Rect candy_box{10, 10, hunt::body_size, hunt::body_size};

constexpr Rect lab_close_up_area{1, 10, 72, 72};
constexpr Point offset_map_corner{80, 13};
constexpr int offset_cell_size = 3;
constexpr int offset_legend_x = 130;
constexpr int verdicts_y = 63;
constexpr int lab_inequalities_y = 84;

// In the order of Verdict.
constexpr std::array<std::string_view, 4> verdict_descriptions{"no hit", "true hit", "phantom hit",
                                                               "no hit: miss"};

}  // namespace

CollisionLab::CollisionLab(const Skin& skin, ShapeKind shape_kind, Point offset)
    : skin_{skin},
      shape_kind_{shape_kind},
      offset_{offset},
      map_{skin.get_sprite(make_candy().picture), skin.get_sprite(make_boy(offset).picture)} {}

CloseUp CollisionLab::make_close_up(int margin) const {
    CloseUp view{{make_boy(offset_), make_candy()}, {}, skin_};
    view.frame(shrunk(candy_box, -margin));
    return view;
}

void CollisionLab::draw(Canvas& canvas, Hitbox hitbox) const {
    const CloseUp view = make_close_up(hunt::body_size);
    const Body boy = make_boy(offset_);
    view.draw_shapes(canvas, lab_close_up_area, hitbox);
    draw_map(canvas, hitbox);
    draw_verdicts(canvas, hitbox);
    draw_outlined(canvas, "A boy", {lab_close_up_area.x + 2, lab_close_up_area.y + 2},
                  colour::mint);
    draw_outlined(canvas, "B candy",
                  {lab_close_up_area.x + lab_close_up_area.w - 29, lab_close_up_area.y + 2},
                  colour::pink);

    const Shape a = boy.get_shape(hitbox);
    const Shape b = make_candy().get_shape(hitbox);
    if (shape_kind_ == ShapeKind::boxes) {
        draw_inequalities(canvas, lab_inequalities_y, std::get<Rect>(a), std::get<Rect>(b));
    } else {
        draw_inequalities(canvas, lab_inequalities_y, std::get<Circle>(a), std::get<Circle>(b));
        canvas.clip(lab_close_up_area);
        canvas.line(view.get_window_position(centre_of(boy.box), lab_close_up_area),
                    view.get_window_position(centre_of(candy_box), lab_close_up_area),
                    colour::yellow);
        canvas.unclip();
    }
}

std::string CollisionLab::get_status_text(Hitbox hitbox) const {
    return concat("Offset ", offset_.x, ", ", offset_.y, ", ", name_of(hitbox), " hitbox: ",
                  verdict_descriptions[static_cast<std::size_t>(get_verdict(hitbox, offset_))]);
}

Body CollisionLab::make_boy(Point offset) const {
    return apply_shape_kind(hunt::Animation{}.make_boy(moved(candy_box, offset)));
}

// It has a hazard's colour here, as B does in the quiz.
Body CollisionLab::make_candy() const {
    Body body = apply_shape_kind(hunt::Animation{}.make_candy(candy_box));
    body.role = Role::hazard;
    return body;
}

Body CollisionLab::apply_shape_kind(Body body) const {
    if (shape_kind_ == ShapeKind::circles) {
        body.round = true;
        body.inset = 1;
    }
    return body;
}

Verdict CollisionLab::get_verdict(Hitbox hitbox, Point offset) const {
    return verdict_of(is_hit(make_boy(offset), make_candy(), hitbox), map_.touches(offset));
}

void CollisionLab::draw_map(Canvas& canvas, Hitbox hitbox) const {
    std::array<int, 4> counts{};
    draw_offset_map(canvas, offset_map_corner, offset_cell_size, map_, [&](Point offset) {
        const Verdict verdict = get_verdict(hitbox, offset);
        ++counts[static_cast<std::size_t>(verdict)];
        return verdict;
    });
    // An offset outside the map is marked at its edge.
    const Point marked_offset{std::clamp(offset_.x, -hunt::body_size, hunt::body_size),
                              std::clamp(offset_.y, -hunt::body_size, hunt::body_size)};
    const Rect square = square_of_offset(offset_map_corner, offset_cell_size, map_, marked_offset);
    canvas.outline(shrunk(square, -2), colour::black);
    canvas.outline(shrunk(square, -1), colour::white);

    int y = offset_map_corner.y;
    for (const Verdict kind : {Verdict::true_hit, Verdict::phantom, Verdict::miss}) {
        canvas.text(name_of(kind), offset_legend_x, y, get_verdict_colour(kind));
        draw_swatch(canvas,
                    {offset_legend_x, y + line_height, 2 * offset_cell_size, 2 * offset_cell_size},
                    offset_cell_size, kind);
        canvas.text(concat(counts[static_cast<std::size_t>(kind)]), offset_legend_x + 9,
                    y + line_height, colour::white);
        y += 16;
    }
}

void CollisionLab::draw_verdicts(Canvas& canvas, Hitbox hitbox) const {
    int y = verdicts_y;
    const auto draw_row = [&](std::string_view name, std::string_view answer, Colour text_colour,
                              bool is_selected) {
        canvas.text(is_selected ? "▶" : "", offset_map_corner.x - 4, y, colour::yellow);
        canvas.text(name, offset_map_corner.x + 1, y, is_selected ? colour::white : colour::sky);
        draw_right_aligned(canvas, answer, screen_width - 2, y, text_colour);
        y += line_height;
    };
    for (const Hitbox row_hitbox : {Hitbox::full, Hitbox::shrunken}) {
        const Verdict verdict = get_verdict(row_hitbox, offset_);
        draw_row(name_of(row_hitbox), verdict_descriptions[static_cast<std::size_t>(verdict)],
                 get_verdict_colour(verdict), row_hitbox == hitbox);
    }
    const bool are_touching = map_.touches(offset_);
    draw_row("pixels", are_touching ? "touching" : "apart",
             are_touching ? colour::white : colour::grey, false);
}

}  // namespace game
