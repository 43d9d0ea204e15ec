// "I didn't touch it!" Shows a hit magnified, and says whether it was fair.
#include "engine/console/render/close_up.hpp"
#include "engine/console/screens/screens.hpp"
#include "engine/core/text.hpp"
#include "engine/core/text_layout.hpp"

namespace engine {

namespace {

constexpr Rect shapes_window{3, 19, 75, 66};
constexpr Rect pixels_window{82, 19, 75, 66};
constexpr Rect lone_window{42, 15, 76, 70};
constexpr int findings_y = 89;

struct Finding {
    std::string text;
    Colour colour;
};

class ReviewScreen : public Screen {
public:
    ReviewScreen(Ui& ui, const HitRecord& record)
        : ui_{ui}, record_{record}, shown_hitbox_{record.hitbox} {}

    ScreenTransition update(const Controls& controls) override {
        if (controls.has(Control::pause) || controls.has(Control::action)) {
            return close_screen();
        }
        if (record_.hit.hazard && (controls.has(Control::hitbox) || controls.dx() != 0)) {
            shown_hitbox_ = other_than(shown_hitbox_);
            ui_.play_sound("toggle");
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_page(
            canvas, get_heading(),
            {record_.hit.hazard ? ui_.make_hint(Control::hitbox, "other hitbox") : KeyHint{},
             ui_.make_hint(Control::pause, "back")});
        if (record_.hit.hazard) {
            draw_comparison(canvas);
        } else {
            make_close_up().draw_shapes(canvas, lone_window, Hitbox::full);
        }
        for (int y = findings_y; const Finding& finding : list_findings()) {
            draw_centred(canvas, finding.text, y, finding.colour);
            y += line_height;
        }
    }

    ScreenProperties get_properties() const override {
        std::string status = concat("Review. ", get_heading(), '.');
        for (const Finding& finding : list_findings()) {
            status += ' ' + finding.text;
        }
        return {.status = status};
    }

private:
    CloseUp make_close_up() const { return {record_.hit.bodies(), record_.view, ui_.get_skin()}; }

    std::string get_cause() const {
        const Hit& hit = record_.hit;
        return hit.hazard ? concat("the ", hit.hazard->name) : concat(hit.cause);
    }
    std::string get_heading() const { return concat("Tick ", record_.tick, ": ", get_cause()); }

    void draw_comparison(Canvas& canvas) const {
        const auto draw_caption = [&](Rect window, const std::string& text) {
            draw_centred(canvas, text, window.y - line_height, colour::sky, centre_of(window).x);
        };
        const CloseUp close_up = make_close_up();
        close_up.draw_shapes(canvas, shapes_window, shown_hitbox_);
        draw_caption(shapes_window,
                     concat(capitalise_text(name_of(shown_hitbox_)),
                            record_.hit.happens_under(shown_hitbox_) ? ": hit" : ": no hit"));
        close_up.draw_pixels(canvas, pixels_window);
        draw_caption(pixels_window, concat("Pixels: ", close_up.count_shared_pixels(), " shared"));
    }

    std::vector<Finding> list_findings() const {
        if (!record_.hit.hazard) {
            return {{concat("It was ", get_cause(), ", so no shapes met."), colour::white},
                    {"The other hitbox would not have helped.", colour::white}};
        }
        const std::string other = capitalise_text(name_of(other_than(record_.hitbox)));
        return {{concat("You were using the ", name_of(record_.hitbox), " hitbox."), colour::grey},
                make_close_up().count_shared_pixels() > 0
                    ? Finding{"The pixels really touched.", colour::white}
                    : Finding{"No pixels touched: a phantom hit!", colour::orange},
                record_.hit.happens_under(other_than(record_.hitbox))
                    ? Finding{other + " would have hit you too.", colour::white}
                    : Finding{other + " would have spared you here.", colour::mint}};
    }

    Ui& ui_;
    HitRecord record_;
    Hitbox shown_hitbox_;
};

}  // namespace

ScreenFactory make_review_screen(const HitRecord& record) {
    return [record](Services& services) {
        return std::make_unique<ReviewScreen>(services.ui, record);
    };
}

}  // namespace engine
