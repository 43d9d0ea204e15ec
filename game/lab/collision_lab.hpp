#pragma once

#include "engine/audit/verdict.hpp"
#include "engine/console/render/close_up.hpp"

namespace game {

// The Lab's first two pages: the boy is at an offset from the candy, and both have boxes or
// circles.
class CollisionLab {
public:
    enum class ShapeKind { boxes, circles };
    static constexpr int max_offset = 9;

    // `skin` must outlive this object.
    CollisionLab(const engine::Skin& skin, ShapeKind shape_kind, engine::Point offset);

    // Centred on the candy, with `margin` pixels on every side.
    engine::CloseUp make_close_up(int margin) const;

    // The close-up, the offset map, the three verdicts and the inequalities.
    void draw(engine::Canvas& canvas, engine::Hitbox hitbox) const;

    // For screen readers.
    std::string get_status_text(engine::Hitbox hitbox) const;

private:
    engine::Body make_boy(engine::Point offset) const;
    engine::Body make_candy() const;
    engine::Body apply_shape_kind(engine::Body body) const;
    engine::Verdict get_verdict(engine::Hitbox hitbox, engine::Point offset) const;

    void draw_map(engine::Canvas& canvas, engine::Hitbox hitbox) const;
    void draw_verdicts(engine::Canvas& canvas, engine::Hitbox hitbox) const;

    const engine::Skin& skin_;
    ShapeKind shape_kind_;
    engine::Point offset_;
    engine::OverlapMap map_;
};

}  // namespace game
