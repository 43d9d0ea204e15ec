// The Lab: four pages on which a learner experiments with collision.
#include "game/lab/lab_screen.hpp"

#include <utility>

#include "engine/console/services.hpp"
#include "engine/core/text.hpp"
#include "game/lab/collision_lab.hpp"
#include "game/lab/exhaustive_test_page.hpp"
#include "game/lab/quiz.hpp"

namespace game {

using namespace engine;

namespace {

enum class LabPage { boxes, circles, exhaustive_test, quiz };

constexpr std::array<std::string_view, 4> lab_page_titles{
    "boxes hit if all four are true", "circles", "edit the test, try every case", "hit or not?"};

class LabScreen : public Screen {
public:
    explicit LabScreen(Ui& ui) : ui_{ui} {}

    ScreenTransition update(const Controls& controls) override {
        if (controls.has(Control::pause)) {
            return close_screen();
        }
        if (page_ == LabPage::quiz) {
            if (controls.has(Control::hitbox) || !quiz_.update(controls, ui_)) {
                open_next_page();
            }
        } else if (page_ == LabPage::exhaustive_test &&
                   (controls.click || !controls.has(Control::action))) {
            // A click is also bound to the action, but here it edits a row.
            test_page_->update(controls, ui_);
        } else if (controls.has(Control::action)) {
            open_next_page();
        } else {
            update_collision_lab(controls);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        ui_.draw_page(canvas, format_title(), make_hints());
        switch (page_) {
            case LabPage::quiz: quiz_.draw(canvas); break;
            case LabPage::exhaustive_test: test_page_->draw(canvas); break;
            default: make_collision_lab().draw(canvas, hitbox_);
        }
    }

    ScreenProperties get_properties() const override {
        return {.title = "Lab",
                .status = concat(format_title(), page_ == LabPage::quiz ? " " : ". ",
                                 get_page_status_text())};
    }

private:
    void open_next_page() {
        page_ = LabPage{(std::to_underlying(page_) + 1) % static_cast<int>(lab_page_titles.size())};
        quiz_ = {};
        if (page_ == LabPage::exhaustive_test && !test_page_) {
            test_page_.emplace();
        }
        ui_.play_sound("select");
    }

    void update_collision_lab(const Controls& controls) {
        constexpr int limit = CollisionLab::max_offset;
        offset_ = {std::clamp(offset_.x + controls.dx(), -limit, limit),
                   std::clamp(offset_.y + controls.dy(), -limit, limit)};
        if (controls.has(Control::hitbox)) {
            hitbox_ = other_than(hitbox_);
            ui_.play_sound("toggle");
        }
    }

    CollisionLab make_collision_lab() const {
        using enum CollisionLab::ShapeKind;
        return {ui_.get_skin(), page_ == LabPage::boxes ? boxes : circles, offset_};
    }

    std::string format_title() const {
        const int index = std::to_underlying(page_);
        return concat("Lab ", index + 1, " of ", lab_page_titles.size(), ": ",
                      lab_page_titles[index]);
    }

    std::string get_page_status_text() const {
        switch (page_) {
            case LabPage::quiz: return quiz_.get_status_text();
            case LabPage::exhaustive_test: return test_page_->get_status_text();
            default: return make_collision_lab().get_status_text(hitbox_);
        }
    }

    std::vector<KeyHint> make_hints() const {
        const KeyHint back = ui_.make_hint(Control::pause, "back");
        if (page_ == LabPage::quiz) {
            return {quiz_.is_answered() ? KeyHint{} : KeyHint{"↑↓", "guess"},
                    ui_.make_hint(Control::action, quiz_.is_answered() ? "next" : "check"),
                    ui_.make_hint(Control::hitbox, "page 1"), back};
        }
        const bool is_editor = page_ == LabPage::exhaustive_test;
        return {{"←↑↓→", is_editor ? "edit" : "move"},
                ui_.make_hint(Control::hitbox, is_editor ? "reset" : "size"),
                ui_.make_hint(Control::action, "page"),
                back};
    }

    Ui& ui_;
    LabPage page_ = LabPage::boxes;
    Point offset_{-6, -5};  // with the built-in art, a phantom hit
    Hitbox hitbox_ = Hitbox::full;
    std::optional<ExhaustiveTestPage> test_page_;  // created on first use, for its 2 MB of cases
    Quiz quiz_;
};

void draw_lab_preview(Canvas& canvas, Rect area, const Skin& skin, int ticks) {
    const Point offset{std::abs(ticks / 6 % 32 - 16) - 8, -3};
    CollisionLab{skin, CollisionLab::ShapeKind::boxes, offset}.make_close_up(4).draw_shapes(
        canvas, area, Hitbox::full);
}

}  // namespace

ExtraScreen make_lab_screen() {
    return {.id = "lab",
            .title = "Lab",
            .hint = "See collision happen, a pixel at a time.",
            .open = [](Services& services) { return std::make_unique<LabScreen>(services.ui); },
            .draw_preview = draw_lab_preview};
}

}  // namespace game
